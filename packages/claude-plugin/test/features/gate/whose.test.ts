import { appendFileSync, writeFileSync } from "node:fs";
import { reviewAnswer } from "@codex-cc/testkit";
import { approve, sentChanges, sentPaths } from "@codex-cc/testkit/received";
import { describe, expect, test } from "vitest";
import { setUpTerminals } from "./terminal.ts";

const running = (type: string) => ({ background_tasks: [{ type, status: "running" }] });

describe.each(["background", "wait"])("in %s mode", (mode) => {
  async function setUp() {
    const world = await setUpTerminals(["--gate-mode", mode]);
    world.model.always(approve);
    /** Returns what Claude is told to fix, in either mode. */
    const turn = async (
      terminal: typeof world.terminal,
      ...args: Parameters<typeof terminal.turn>
    ) => {
      const { output, wake } = await terminal.turn(...args);
      return wake ?? output?.hookSpecificOutput?.additionalContext;
    };
    return { ...world, turn, sent: () => world.model.requests.map(sentPaths) };
  }

  test("the user's edit costs no review by itself, goes along with Claude's, and its finding goes to the user", async () => {
    const { terminal, turn, repo, model, sent } = await setUp();
    repo.write({ "a.txt": "the user's\n" });
    expect([await turn(terminal), sent(), terminal.shown]).toEqual([undefined, [], []]);

    model.queue(reviewAnswer([{}]));
    expect(await turn(terminal, () => terminal.write("b.txt", "new\n"))).toBeUndefined();
    // The user now edits Claude's file too.
    repo.write({ "b.txt": "changed\n" });
    await turn(terminal);
    expect(sent()).toEqual([["a.txt", "b.txt"]]);
    expect(terminal.shown.at(-1)).toMatch(
      /none that holds Claude back:\n.*a\.txt:1 Wrong value \(not in Claude's change\)/,
    );
    await turn(terminal, () => terminal.write("c.txt", "new\n"));
    expect(sent().at(-1)).toEqual(["b.txt", "c.txt"]);
  });

  test("a running subagent puts the review off, and what a background task writes is the session's", async () => {
    const { terminal, turn, repo, sent } = await setUp();
    await turn(terminal, () => terminal.write("b.txt", "half\n"), running("subagent"));
    await turn(terminal, () => undefined, running("workflow"));
    expect([sent(), terminal.shown.at(-1)]).toEqual([
      [],
      expect.stringContaining("subagents have finished"),
    ]);
    await turn(terminal, () => undefined, running("shell"));
    repo.write({ "c.txt": "from the shell\n" });
    await turn(terminal);
    expect(sent()).toEqual([["b.txt"], ["c.txt"]]);
  });

  test("a session leaves another's files to it while that is live, and then takes them over", async () => {
    const { terminal, turn, open, model, sent } = await setUp();
    const other = await open();
    await other.prompt();
    await turn(terminal, () => other.write("a.txt", "theirs\n"));
    expect([sent(), terminal.shown]).toEqual([[], []]);
    await other.kill();
    model.queue(reviewAnswer([{}]));
    expect(await turn(terminal)).toContain("a.txt:1 Wrong value");
  });

  test("a commit that was cut short is reviewed in the next session, without what the user committed between", async () => {
    const { terminal, turn, open, repo, sent } = await setUp();
    await terminal.prompt();
    terminal.shell("echo unreviewed > a.txt; git commit -qam Work");
    await terminal.exit();
    repo.commit({ "mine.txt": "the user's\n" });
    const next = await open();
    await turn(next, () => next.write("b.txt", "new\n"));
    await turn(next);
    expect(sent()).toEqual([["a.txt", "b.txt"]]);
  });

  test("commits and edits in another worktree are named, once", async () => {
    const { terminal, turn, repo, machine, sent, hook } = await setUp();
    const base = repo.git("rev-parse", "--short=10", "HEAD").trim();
    await turn(terminal, () =>
      terminal.shell(
        "git worktree add -q '../side tree' -b side; cd ../side*; echo x > a.txt; git commit -qam Work; echo y > b.txt",
      ),
    );
    await turn(terminal);
    const line = `Not reviewed, because it is in another worktree: 1 commit and changes to b.txt. /codex:review --cwd "${machine.root}/side tree" --base ${base} reviews it.`;
    expect([sent(), terminal.shown]).toEqual([[], [line]]);
    const typed = {
      command_name: "codex:review",
      command_args: /review (.*) reviews/.exec(line)![1],
    };
    expect(await hook("typed-command", typed)).toHaveProperty("hookSpecificOutput");
  });
});

/** A session in which a file grows in the turn, and during every review. */
async function setUpGrowingLog(mode: string) {
  const world = await setUpTerminals(["--gate-mode", mode]);
  let line = 0;
  const log = () => appendFileSync(world.repo.path("dev.log"), `line ${++line}\n`);
  world.model.always((request) => (log(), approve(request)));
  return { ...world, ...(await world.terminal.turn(log)) };
}

test("a log that keeps growing wakes nobody", async () => {
  const { wake, model, terminal } = await setUpGrowingLog("background");
  expect([wake, model.requests.length, await terminal.status()]).toEqual([
    undefined,
    1,
    "Codex: approved",
  ]);
});

test("in wait mode it blocks once, and what is new then stays owed", async () => {
  const { output, model, terminal } = await setUpGrowingLog("wait");
  expect(output.hookSpecificOutput.additionalContext).toContain("The working tree changed");
  const second = await terminal.stop({ stop_hook_active: true });
  await second.background;
  expect(second.output).toEqual({ systemMessage: expect.stringContaining("kept changing") });
  await terminal.turn();
  expect(sentChanges(model.last)).toEqual(["+line 3"]);
});

test("work that fails in one session after another stays owed, commits and all", async () => {
  const { terminal, model } = await setUpTerminals();
  model.always({ status: 429, error: { type: "usage_limit_reached", message: "Spent." } });
  for (const name of ["b", "c"]) {
    await terminal.turn(() =>
      terminal.shell(`echo new > ${name}.txt; git add .; git commit -qm Add`),
    );
    await terminal.clear();
  }
  model.always(approve);
  await terminal.turn();
  await terminal.turn();
  expect(model.requests.map(sentPaths)).toEqual([
    ["b.txt"],
    ["b.txt", "c.txt"],
    ["b.txt", "c.txt"],
  ]);
});

test("what Claude wrote while the gate was off is not taken for the user's", async () => {
  const { terminal, model, cli } = await setUpTerminals();
  model.always(approve);
  await terminal.turn();
  await cli(["setup", "--disable-review-gate"]);
  await terminal.turn(() => terminal.shell("echo two > a.txt"));
  await cli(["setup", "--enable-review-gate"]);
  await terminal.turn();
  expect(model.requests.map(sentPaths)).toEqual([["a.txt"]]);
});

test("a session that only answers a question does not wait for another's review", async () => {
  const { terminal, open, model, untilAsked } = await setUpTerminals();
  const other = await open("sdk-cli");
  const answer = model.queueLate();
  await Promise.all([terminal.prompt(), other.prompt()]);
  terminal.write("a.txt", "two\n");
  const { background } = await terminal.stop();
  await untilAsked(1);
  expect((await other.stop()).output).toBeUndefined();
  answer(reviewAnswer());
  await background;
});

test.each([
  ["stashed and restored", "git stash -qu", "git stash pop -q", "b.txt"],
  ["renamed", "mv b.txt c.txt", "true", "c.txt"],
])("owed work that the user has %s is still reviewed", async (_name, away, back, path) => {
  const { terminal, model, repo } = await setUpTerminals();
  model.queue({ say: "" });
  model.always(approve);
  await terminal.turn(() => terminal.write("b.txt", "new\n"));
  for (const command of [away, back]) {
    repo.sh(command);
    await terminal.turn();
  }
  expect(model.requests.map(sentPaths)).toEqual([["b.txt"], [path]]);
});

test("a commit that Claude left on a branch is reviewed when the user checks it out", async () => {
  const { terminal, model, repo } = await setUpTerminals();
  model.always(approve);
  await terminal.turn(() =>
    terminal.shell(
      "git switch -qc side; echo two > a.txt; git commit -qam Work; git switch -q main",
    ),
  );
  repo.git("switch", "-q", "side");
  await terminal.turn();
  expect(model.requests.map(sentChanges)).toEqual([["-one", "+two"]]);
});

test("the user's edit stays the user's around a `!command`, a prompt with no stop, and a crash in which no tool ran", async () => {
  const { terminal, open, model, repo } = await setUpTerminals();
  await terminal.turn();
  repo.write({ "a.txt": "before a command\n" });
  terminal.userRunsCommand();
  await (
    await terminal.stop()
  ).background;
  await terminal.prompt();
  repo.write({ "b.txt": "after Esc\n" });
  await terminal.turn();
  await terminal.prompt();
  await terminal.kill();
  repo.commit({ "c.txt": "after the crash\n" });
  await (await open()).turn();
  expect(model.requests).toEqual([]);
});

test("an edit of long ago does not make a file this session's", async () => {
  const { terminal, open, model } = await setUpTerminals();
  model.always(approve);
  await terminal.turn(() => terminal.write("a.txt", "two\n"));
  const other = await open();
  await other.prompt();
  await terminal.turn(() => other.write("a.txt", "half\n"));
  expect(model.requests).toHaveLength(1);
  expect(await terminal.status()).toBe("Codex: not reviewed");
});

test("work in a worktree whose own session is idle is named", async () => {
  const { terminal, repo, hook, machine } = await setUpTerminals();
  repo.sh("git worktree add -q ../side");
  const idle = { session_id: "idle", cwd: `${machine.root}/side`, stop_hook_active: false };
  for (const event of ["session-start", "prompt", "stop"]) await hook(event, idle);
  await terminal.turn(() => terminal.write("../side/a.txt", "two\n"));
  expect(await terminal.notice()).toContain("in another worktree: changes to a.txt");
});

test.each([
  ["its own counts", /gate-\w+\.json$/, "{", false],
  ["an ended session's counts", /gate-\w+\.json$/, '{"version":1,"owed":null}', true],
  ["an ended session's turns", /turns\.json$/, '{"version":1,"tools":{},"checkouts":{}}', true],
])("damage to %s loses no work", async (_name, file, content, isCleared) => {
  const { terminal, model, stateFiles } = await setUpTerminals();
  model.queue({ say: "" }, reviewAnswer());
  await terminal.turn(() => terminal.write("a.txt", "two\n"));
  if (isCleared) await terminal.clear();
  writeFileSync(stateFiles(file)[0]!, content);
  await terminal.turn();
  expect(model.requests.map(sentPaths)).toEqual([["a.txt"], ["a.txt"]]);
});
