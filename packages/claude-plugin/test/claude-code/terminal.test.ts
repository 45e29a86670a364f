// The background gate on the real screen. `features/gate/background.test.ts` has every case.
import { reviewAnswer } from "@codex-cc/testkit";
import { approve, sentChanges } from "@codex-cc/testkit/received";
import { hasTmux, openTerminal } from "@codex-cc/testkit/terminal";
import { describe, expect, test, vi } from "vitest";
import { setUp } from "../setup.ts";

const shell = (command: string) => ({ tool: "Bash", input: { command } });
const times = (screen: string, text: string) => screen.split(text).length - 1;

/** Interactive Claude Code in a repository whose gate is on, with the status line that `setup` gives. */
async function setUpTerminal(options: string[] = []) {
  const world = await setUp();
  const { machine, model, repo, json } = world;
  const { status_line } = await json(["setup", "--enable-review-gate", ...options]);
  machine.folder("home/.claude", { "settings.json": JSON.stringify({ statusLine: status_line }) });
  model.always(approve);
  const terminal = await openTerminal(machine, { cwd: repo.root });
  /** Has Claude run `command`, if there is one, and say `reply`. */
  const ask = async (prompt: string, command: string | null, reply: string) => {
    machine.claude.queue(...(command ? [shell(command)] : []), { say: reply });
    await terminal.type(prompt);
    await terminal.until(reply);
  };
  const untilAsked = (count: number) => vi.waitUntil(() => model.requests.length >= count, 60_000);
  return { ...world, terminal, ask, untilAsked };
}

describe.skipIf(!hasTmux)("in the terminal", () => {
  test("a question is answered during a review, whose approval is shown, and whose finding wakes Claude", async () => {
    const { machine, model, terminal, ask } = await setUpTerminal();
    const answer = model.queueLate();
    await ask("Change it.", "echo two > a.txt", "Changed it.");
    await terminal.until(/Codex is reviewing 1 file in the background[^]*Codex: reviewing 1 file/);
    await ask("What is 2 + 2?", null, "It is four.");
    // A stop that is still running would show the approval itself, and not leave it to the next prompt.
    await terminal.until(/It is four\.[^]*· done/);
    answer(reviewAnswer());
    await terminal.until(/Codex approved the change \(1 file\)\.[^]*Codex: approved/);
    expect(machine.claude.requests).toHaveLength(3);

    const object = model.queueLate();
    await ask("Change it again.", "echo wrong > a.txt", "Changed it again.");
    await terminal.until(/Change it again\.\n.*says: Codex approved the change/);
    machine.claude.queue(shell("echo right > a.txt"), { say: "Fixed it." });
    object(reviewAnswer([{}]));
    const screen = await terminal.until(/Fixed it\.[^]*Codex: approved/);
    expect(machine.claude.requests.at(-2)?.news).toContain("a.txt:1 Wrong value\n  It breaks.");
    expect(screen).toMatch(
      /● Codex has reviewed the change\n.*1 finding.*\n +- (\w+) \[high\] a.txt:1 Wrong value\n.*dismiss \1/,
    );
    expect(sentChanges(model.last)).toEqual(["-one", "+right"]);
  });

  test("a result is shown although it follows another notice at once", async () => {
    const { model, terminal, ask } = await setUpTerminal();
    // Claude Code's own notices at its start delay ours, so one is left to come and go first.
    await ask("Change it.", "echo two > a.txt", "Changed it.");
    await terminal.until("Codex approved");
    await terminal.until(/^(?![^]*Codex approved)/);
    const answer = model.queueLate();
    await ask("Add some.", "echo 1 | tee b.txt c.txt > .env", "Added them.");
    await terminal.until(/is reviewing 3 files in the[^]*is reviewing 2 files in the/);
    answer(reviewAnswer());
    expect(await terminal.until("Codex approved the change (2 files")).toContain("Added them.");
  });

  test("Claude's question stays, and the findings go with the answer", async () => {
    const { machine, model, terminal, ask } = await setUpTerminal();
    model.queue(reviewAnswer([{}]));
    await ask("Change it.", "echo wrong > a.txt", "Shall I change the rest?");
    await terminal.until(/Codex found: \w+ \[high\] a.txt:1 Wrong value/);
    expect(machine.claude.requests).toHaveLength(2);
    await ask("Yes.", "echo right > a.txt", "Changed the rest.");
    expect(machine.claude.requests[2]?.news).toMatch(/Yes\.[^]*a.txt:1 Wrong value/);
  });

  test("findings after /clear wake nobody, and /exit ends a review whose work the next session takes over", async () => {
    const { machine, model, terminal, ask, untilAsked, claude } = await setUpTerminal();
    const object = model.queueLate();
    await ask("Change it.", "echo wrong > a.txt", "Changed it.");
    await untilAsked(1);
    await terminal.type("/clear");
    await vi.waitUntil(async () => !(await terminal.screen()).includes("Changed it."), 60_000);
    await ask("Hello.", null, "Hello to you.");
    object(reviewAnswer([{}]));
    await terminal.until("Codex: 1 open finding");
    model.queue({ stream: "hang" });
    await ask("Add one.", "echo new > b.txt; git add b.txt; git commit -qm Add", "Added one.");
    expect(await terminal.screen()).toMatch(/from the session that you have left:\n.*Wrong value/);
    expect(machine.claude.requests).toHaveLength(5);

    await untilAsked(2);
    await terminal.type("/exit");
    await vi.waitUntil(() => machine.processes().length === 0, 60_000);
    await claude("Hello.");
    expect(model.requests.slice(1).map(sentChanges)).toEqual([["+new"], ["+new"]]);
  });

  test("a subagent's work gets one review, when it has finished", async () => {
    const { machine, model, terminal } = await setUpTerminal();
    const subagent = {
      description: "Write it",
      prompt: "You are the subagent.",
      subagent_type: "general-purpose",
    };
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    let hasBegun = () => {};
    const begun = new Promise<void>((resolve) => (hasBegun = resolve));
    machine.claude.always(async ({ news, toolResult, json }) => {
      if (news.includes("Delegate it.")) return { tool: "Agent", input: subagent };
      if (toolResult?.tool === "Agent") return begun.then(() => ({ say: "It is working." }));
      if (json.includes("Delegate it.")) return { say: "It has finished." };
      if (!toolResult) return shell("echo half > a.txt");
      if (json.includes("echo whole")) return { say: "Written." };
      hasBegun();
      return released.then(() => shell("echo whole > a.txt"));
    });
    await terminal.type("Delegate it.");
    await terminal.until("once Claude's subagents have finished");
    release();
    await terminal.until("Codex: approved");
    expect(model.requests.map(sentChanges)).toEqual([["-one", "+whole"]]);
  });

  test("in wait mode a block is short, and shown once", async () => {
    const { machine, model, terminal } = await setUpTerminal(["--gate-mode", "wait"]);
    model.queue(reviewAnswer([{}]));
    machine.claude.queue(shell("echo wrong > a.txt"), { say: "Changed it." });
    machine.claude.queueLate();
    await terminal.type("Change it.");
    const screen = await terminal.until("Wrong value");
    await vi.waitUntil(() => machine.claude.requests.length === 3, 60_000);
    expect([times(screen, "Wrong value"), times(machine.claude.last.news, "Wrong value")]).toEqual([
      1, 1,
    ]);
    expect(screen).not.toContain("problem");
  });
});

test("with stream-json input the stop is blocked before the result", async () => {
  const { machine, model, repo, json } = await setUp();
  await json(["setup", "--enable-review-gate"]);
  model.queue(reviewAnswer([{}]), reviewAnswer());
  machine.claude.queue(
    shell("echo wrong > a.txt"),
    { say: "Changed it." },
    shell("echo right > a.txt"),
    { say: "Fixed it." },
  );
  const args =
    "-p --input-format stream-json --output-format stream-json --verbose --permission-mode default --allowedTools Bash";
  const input = `${JSON.stringify({ type: "user", message: { role: "user", content: "Change it." } })}\n`;
  const { stdout } = await machine.run(
    "claude",
    [...args.split(" "), "--plugin-dir", machine.plugin],
    { cwd: repo.root, input },
  );
  const events = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(events.filter(({ type }) => type === "result")).toMatchObject([{ result: "Fixed it." }]);
  expect(model.requests).toHaveLength(2);
});
