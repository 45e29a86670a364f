// What Codex is sent of a real session. transcript-import's tests have every kind of record.
import { setTimeout } from "node:timers/promises";
import { type Machine, reviewAnswer } from "@codex-cc/testkit";
import { approve, blockOf } from "@codex-cc/testkit/received";
import { hasTmux, openTerminal } from "@codex-cc/testkit/terminal";
import { expect, test, vi } from "vitest";
import { setUp } from "../setup.ts";

const TOKEN = `ghp_${"aB3dE6gH9k".repeat(4).slice(0, 36)}`;
const shell = (command: string) => ({ tool: "Bash", input: { command } });

/** Such as `user: Add it.`, for each block in the conversation. */
function exchangesIn(request: { prompt: string }) {
  const blocks = blockOf("conversation", request).matchAll(
    /<([a-z-]+)-(\w+)>\n([^]*?)\n<\/\1-\2>/g,
  );
  return [...blocks].map(([, name, , text]) => `${name}: ${text}`);
}

/** Has Claude propose a plan, and then write `file`. */
function queuePlan({ claude }: Machine, file: string) {
  claude.queue(
    { tool: "EnterPlanMode", input: {} },
    ({ json }) => ({
      tool: "Write",
      input: { file_path: /\/[^\s"]*plans\/[\w-]+\.md/.exec(json)![0], content: "Write five." },
    }),
    { tool: "ExitPlanMode", input: {} },
    { tool: "Write", input: { file_path: file, content: "five\n" } },
    { say: "Followed the plan." },
  );
}

async function setUpSession() {
  const world = await setUp({ "a.txt": "one\n", "notes.txt": "TOOL-OUTPUT\n" });
  await world.cli(["setup", "--enable-review-gate"]);
  world.machine.folder("home/.claude/commands", { "fix.md": "COMMAND-BODY $ARGUMENTS" });
  world.model.always(approve);
  return world;
}

test.skipIf(!hasTmux)(
  "in the terminal, Codex gets the user's words of every kind, and nothing else",
  async () => {
    const { machine, model, repo, json } = await setUpSession();
    const terminal = await openTerminal(machine, { cwd: repo.root });
    const untilApproved = () =>
      vi.waitUntil(async () => (await json(["status"])).state === "approved", 60_000);
    const claude = machine.claude;
    const untilReviewed = async (count: number) => {
      await vi.waitUntil(() => model.requests.length >= count, 60_000);
      return model.requests[count - 1]!;
    };

    const options = [
      { label: "Red", description: "As the logo" },
      { label: "Blue", description: "Calm" },
    ];
    const questions = [
      { question: "Which colour?", header: "Colour", multiSelect: false, options },
    ];
    claude.queue(
      shell(
        "cat notes.txt; until grep -q 'on\":\"enqueue' ~/.claude/projects/*/*.jsonl; do sleep 0.1; done",
      ),
      { tool: "AskUserQuestion", input: { questions } },
      shell("echo DB=hidden-value > .env"),
      shell("echo two > a.txt; cat notes.txt; exit 1"),
      { say: "Coloured it." },
    );
    await terminal.type(`Colour it, with ${TOKEN}`);
    await terminal.until("the review gate sends Codex what you write");
    await vi.waitUntil(() => claude.requests.length > 0, 60_000);
    await terminal.type("And skip no test.");
    await terminal.confirm("Type something");
    const typed = [
      "user: Colour it, with [secret: GitHub token]",
      "user: And skip no test.",
      "agent: Which colour?",
      "user-answer: Red\nAs the logo",
    ];
    const first = await untilReviewed(1);
    expect(exchangesIn(first)).toEqual(typed);
    expect(blockOf("commands", first).split("\n").slice(1)).toEqual([
      "succeeded: (a command that names .env)",
      "failed: echo two > a.txt; cat notes.txt; exit 1",
    ]);
    await untilApproved();

    claude.queue({ say: "Noted that." });
    await terminal.type("REWOUND");
    await terminal.until("Noted that.");
    while (!(await terminal.screen()).includes("Rewind")) {
      await terminal.press("Escape");
      await setTimeout(300);
    }
    await terminal.press("Up");
    await terminal.confirm("Rewind");
    await terminal.press("C-u");
    claude.queue({ say: "SUMMARY" });
    await terminal.type("/compact");
    await terminal.until("Compacted");

    model.queue(reviewAnswer([{ body: "FINDING-BODY", request_quote: "the avatar" }]));
    claude.queue(
      shell("echo three > a.txt"),
      { say: "I left out the name." },
      shell("echo four > a.txt"),
      { say: "Added it." },
    );
    await terminal.type("/fix the avatar");
    const woken = await untilReviewed(3);
    expect(claude.requests.at(-2)?.news).toContain('The request: "the avatar" FINDING-BODY');
    expect(exchangesIn(woken)).toEqual([
      ...typed,
      "agent: Coloured it.",
      "user: /fix the avatar",
      "agent: I left out the name.",
    ]);
    expect(blockOf("commands", woken)).toBe(
      "succeeded: echo three > a.txt\nsucceeded: echo four > a.txt",
    );
    await untilApproved();

    queuePlan(machine, repo.path("b.txt"));
    await terminal.type("Plan the rest.");
    await terminal.confirm("Would you like to proceed?");
    expect(exchangesIn(await untilReviewed(4)).slice(-2)).toEqual([
      "user: Plan the rest.",
      "plan-that-the-user-approved: Write five.",
    ]);

    const sent = JSON.stringify(model.requests.map(({ body }) => body));
    expect(sent).not.toMatch(/TOOL-OUTPUT|COMMAND-BODY|REWOUND|SUMMARY|hidden-value|ghp_a/);
  },
);

test.skipIf(!hasTmux)(
  "a message that is typed as a turn ends is not held against that turn",
  async () => {
    const { machine, model, repo } = await setUpSession();
    const terminal = await openTerminal(machine, { cwd: repo.root });
    machine.claude.queue(shell("echo two > a.txt"));
    const end = machine.claude.queueLate();
    await terminal.type("Change it.");
    await vi.waitUntil(() => machine.claude.requests.length === 2, 60_000);
    await terminal.type("Then add an avatar.");
    await terminal.until("queued messages");
    machine.claude.queueLate();
    end({ say: "Changed it." });
    await vi.waitUntil(() => model.requests.length > 0, 60_000);
    expect(exchangesIn(model.last)).toEqual(["user: Change it."]);
  },
);

test("with -p, whose prompts have no origin, a block's feedback is not taken for the user's", async () => {
  const { machine, model, claude } = await setUpSession();
  machine.claude.queue(shell("echo two > a.txt"), { say: "Done." }, shell("echo three > a.txt"), {
    say: "Fixed.",
  });
  model.queue(reviewAnswer([{ request_quote: "and an avatar" }]));
  const run = await claude("Add a name and an avatar.", { args: ["--allowedTools", "Bash"] });
  expect(run.results).toEqual(["Fixed."]);
  expect(exchangesIn(model.last)).toEqual(["user: Add a name and an avatar.", "agent: Done."]);
  expect(JSON.stringify(model.last.body.text)).toContain("request_quote");
});

test.skipIf(!hasTmux)(
  "a plan that is approved with a clear context is the new session's request",
  async () => {
    const { machine, model, repo } = await setUpSession();
    machine.folder("home/.claude", { "settings.json": '{ "showClearContextOnPlanAccept": true }' });
    const terminal = await openTerminal(machine, { cwd: repo.root });
    queuePlan(machine, repo.path("b.txt"));
    await terminal.type("Plan it.");
    await terminal.confirm("Yes, clear context");
    await vi.waitUntil(() => model.requests.length > 0, 60_000);
    expect(exchangesIn(model.last)).toEqual(["plan-that-the-user-approved: Write five."]);
  },
);
