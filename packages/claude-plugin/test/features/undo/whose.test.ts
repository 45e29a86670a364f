// The user and Claude go on working beside a rescue.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { interceptFs, preload, setUp } from "../../setup.ts";

type World = Awaited<ReturnType<typeof setUp>>;
type Reply = Parameters<World["model"]["always"]>[0];

/** A text is a script that the user runs while Codex waits for its model. */
function queue({ model, repo }: World, ...steps: (string | Exclude<Reply, Function>)[]) {
  let scripts: string[] = [];
  for (const step of [...steps, { say: "Done." }]) {
    if (typeof step === "string") {
      scripts.push(step);
      continue;
    }
    const due = scripts;
    scripts = [];
    model.queue(async () => {
      if (due.length > 0) await sleep(100);
      for (const script of due) repo.sh(script);
      return step;
    });
  }
}

const pathsOf = (changes: { path: string }[]) => changes.map(({ path }) => path);
const FILES = { ".gitignore": "*.log\n", a: "1\n", b: "1\n", "dir/c": "1\n" };

describe.each([false, true])("with the oldest Codex: %s", (oldestCodex) => {
  const start = () => setUp(FILES, { oldestCodex });

  test("the user's changes are listed apart, are not in the patch, and are left", async () => {
    const world = await start();
    const { repo, cli } = world;
    repo.write({ "dev.log": "1\n" });
    const move = { patch: "*** Update File: dir/c\n*** Move to: c\n@@\n-1\n+2" };
    queue(world, "echo mine > new", { run: "echo '2 & 3' > a" }, "rm b; echo 2 >> dev.log", move);
    const others =
      "Someone else changed 2 files meanwhile, which undo leaves:\n- deleted  b\n- added    new\n";
    expect((await cli(["rescue", "x"])).stdout).toContain(others);
    expect((await cli(["runs", "latest"])).stdout).toContain(others);
    const patch = await cli(["runs", "latest", "--format", "patch"]);
    expect([patch.exitCode, patch.stdout.match(/(?<=^diff --git a\/)\S+/gm)]).toEqual([
      0,
      ["a", "c", "dir/c"],
    ]);
    expect((await cli(["undo"])).exitCode).toBe(0);
    expect(repo.sh("git status --short; cat dev.log")).toBe(" D b\n?? new\n1\n2");
  });

  test("what a command writes after its call has returned is Codex's, until the command ends", async () => {
    const world = await start();
    const { machine, repo, json } = world;
    const flag = join(machine.root, "go");
    const cmd = `until [ -e '${flag}' ]; do sleep 0.05; done; echo late > late`;
    queue(
      world,
      { call: "exec_command", input: { cmd, login: false, yield_time_ms: 250 } },
      `touch '${flag}'; until [ -e late ]; do sleep 0.05; done; sleep 1; touch mine`,
    );
    const run = await json(["rescue", "x"]);
    expect([pathsOf(run.changes), pathsOf(run.other_changes)]).toEqual([["late"], ["mine"]]);
    await json(["undo"]);
    expect(repo.git("status", "--short")).toBe("?? mine");
  });
});

test("a folder that is touched, remade or renamed does not make others' files in it Codex's", async () => {
  const world = await setUp({ "a/x": "1\n", "b/x": "1\n", "c/x": "1\n" });
  const script = "touch a; rm -r b; mkdir b; mv c d";
  queue(world, "touch a/mine", { run: script }, "touch b/mine d/mine", { run: "touch b/its" });
  const { other_changes } = await world.json(["rescue", "x"]);
  expect(pathsOf(other_changes)).toEqual(["a/mine", "b/mine", "d/mine"]);
  expect((await world.json(["undo"])).exitCode).toBe(0);
  expect(world.repo.git("status", "--short", "-uall")).toBe("?? a/mine\n?? b/mine\n?? d/mine");
});

test("a log that both write to does not hold up the undo, and a database is left with its journal", async () => {
  const world = await setUp({ ".gitignore": "dev.*\n", a: "1\n" });
  const files = "dev.db dev.db-wal dev.log";
  world.repo.sh(`echo 1 | tee ${files}`);
  queue(world, { run: `echo 2 | tee a ${files}` }, "echo 3 | tee dev.db-wal dev.log");
  await world.json(["rescue", "x"]);
  const { exitCode, changes, skipped } = await world.json(["undo"]);
  expect([exitCode, pathsOf(changes), pathsOf(skipped)]).toEqual([0, ["a"], files.split(" ")]);
});

test("a rescue beside which only the user worked leaves nothing to undo", async () => {
  const world = await setUp(FILES);
  queue(world, { run: "cat a" }, "touch mine");
  expect((await world.cli(["rescue", "x"])).stdout).toContain("Codex changed no files.");
  const { id, other_changes } = await world.json(["runs", "latest"]);
  expect(other_changes).toEqual([{ path: "mine", status: "added" }]);
  for (const options of [[], ["--run", id]])
    expect((await world.cli(["undo", ...options])).stdout).toMatch(
      /^Nothing to undo: (no rescue|.*changed no)/,
    );
});

test.each([
  ["a", ["echo mine >> a", { run: "echo 2 >> a" }]],
  ["a", [{ run: "echo 2 >> a" }, "echo mine > t; mv t a"]],
  ["a", ["echo mine >> a", { patch: "*** Update File: a\n@@\n-1\n+2" }]],
  ["a", [{ patch: "*** Update File: a\n@@\n-1\n+2" }, "echo mine >> a"]],
  ["a", ["echo mine >> a", { run: "rm a" }]],
  ["new/x", [{ run: "mkdir new; echo 2 > new/x" }, "echo mine >> new/x"]],
  ["dir/c", ["echo mine >> dir/c", { run: "mv dir lib" }]],
  ["moved", ["echo mine > mine", { run: "mv mine moved" }]],
  ["moved", ["echo mine > mine", { run: "mv mine moved; sed -i s/m/M/ moved" }]],
  [
    "moved",
    ["echo mine > mine", { patch: "*** Update File: mine\n*** Move to: moved\n@@\n-mine\n+2" }],
  ],
])("both changed %s, so it is in the patch and undo needs --force: %j", async (path, steps) => {
  const world = await setUp(FILES);
  const { repo, cli, json } = world;
  queue(world, ...steps);
  const reason = "someone else also changed it during the run";
  expect((await cli(["rescue", "x"])).stdout).toMatch(new RegExp(`${path} \\(.*\\): ${reason}`));
  expect(await cli(["runs", "latest", "--format", "patch"])).toMatchObject({
    stdout: expect.stringContaining(`diff --git a/${path}`),
    stderr: expect.stringMatching(new RegExp(`someone else's edits to .*${path}`)),
  });
  const refused = await json(["undo"]);
  expect([refused.exitCode, refused.changes]).toEqual([1, []]);
  expect(refused.skipped).toContainEqual({ path, reason });
  await json(["undo", "--force"]);
  expect(repo.git("status", "--short")).toBe("");
});

describe("while one of Codex's commands runs", () => {
  test.each([
    ["what Claude's edit tool writes is not Codex's", "true", ["a"], ["claude.txt"]],
    [
      "a file that the command changes too is both's",
      "echo 2 >> claude.txt",
      ["a", "claude.txt"],
      [],
    ],
  ])("%s", async (_name, last, changes, others) => {
    const { machine, model, repo, claude, json } = await setUp(FILES);
    const flag = join(machine.root, "go");
    model.queue({ run: `echo 2 > a; until [ -e '${flag}' ]; do sleep 0.05; done; ${last}` });
    const running = json(["rescue", "x"]);
    await vi.waitUntil(() => repo.read("a") === "2\n", 60_000);
    const input = { file_path: repo.path("claude.txt"), content: "Claude's\n" };
    machine.claude.queue({ tool: "Write", input }, { say: "Written." });
    await claude("Write it.", { args: ["--permission-mode", "acceptEdits"] });
    writeFileSync(flag, "");
    const run = await running;
    expect([pathsOf(run.changes), pathsOf(run.other_changes)]).toEqual([changes, others]);
    expect((await json(["undo"])).exitCode).toBe(others.length > 0 ? 0 : 1);
    expect(repo.read("claude.txt")).toContain("Claude's");
  });
});

describe("where it cannot be known whose a change is, it is said, and undo refuses", () => {
  async function expectUnknown({ repo, json }: World, path: string, more = {}) {
    const run = await json(["rescue", "x"], more);
    const unknown = expect.stringContaining("cannot be known");
    expect(run.changes).toContainEqual(expect.objectContaining({ path, shared: unknown }));
    expect(run.other_changes).toEqual([]);
    expect((await json(["undo"])).skipped).toContainEqual({ path, reason: unknown });
    expect(existsSync(repo.path(path))).toBe(true);
  }

  test("after a command that starts something in the background", async () => {
    const world = await setUp(FILES);
    queue(world, { run: "nohup sleep 9 >/dev/null 2>&1 &" }, "touch new");
    await expectUnknown(world, "new");
  });

  test("without Codex's record of the thread", async () => {
    const world = await setUp(FILES);
    queue(world, "touch new", { run: "true" }, `rm -r '${world.machine.codexHome}/sessions'`);
    await expectUnknown(world, "new");
  });

  test.each([
    [{ run: "echo 2 >> a" }, "echo mine >> a"],
    ["echo mine >> a", { run: "echo 2 >> a" }],
  ])("when no folder can be watched, after %j and %j", async (...steps) => {
    const world = await setUp(FILES);
    queue(world, ...steps);
    const refuse = 'throw Object.assign(new Error(), { code: "ENOSPC" })';
    await expectUnknown(world, "a", interceptFs(world.machine, "watch", "my projé", refuse));
  });

  test("just after a command, on a disk that counts whole seconds", async () => {
    const world = await setUp(FILES);
    queue(world, { run: "echo 2 > a" }, "touch new");
    const coarse = `const fs = require("node:fs");
      for (const name of ["statSync", "lstatSync"]) {
        const real = fs[name];
        fs[name] = (...args) => {
          const stats = real(...args);
          if (typeof stats?.mtimeMs === "bigint")
            for (const key of ["mtimeMs", "ctimeMs", "birthtimeMs"]) stats[key] -= stats[key] % 1000n;
          return stats;
        };
      }
      require("node:module").syncBuiltinESMExports();`;
    await expectUnknown(world, "new", preload(world.machine, coarse));
    expect((await world.json(["undo", "--path", "a"])).exitCode).toBe(0);
  });
});
