import { existsSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Repository } from "@codex-cc/testkit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  applyUndo,
  buildRunPatch,
  type CheckpointOptions,
  copyReplacedFiles,
  findChangesSince,
  prepareUndo,
  type RunToUndo,
  takeCheckpoint,
  toRunChange,
} from "../../src/internal/checkpoints.ts";
import { fileOperation, filesOnDisk, perform } from "../support/operations.ts";
import { beside, sibling, useRepository } from "../support/repositories.ts";

/** Takes a checkpoint, runs a script, and returns the ways to take that back. */
async function run(repo: Repository, script: string | (() => void), limits = {}) {
  const { root, env } = repo;
  const saved = new Map<string, Uint8Array>();
  const options: CheckpointOptions = {
    env,
    copies: {
      write: (name, bytes) => void saved.set(name, bytes),
      read: (name) => saved.get(name),
    },
    ...limits,
  };
  // The clock that stamps files moves in steps of up to 10 ms. A real run is far longer than this.
  await sleep(15);
  const { checkpoint } = await takeCheckpoint(root, options);
  if (typeof script === "string") repo.sh(script);
  else script();
  const end = await findChangesSince(checkpoint, options).catch(() => undefined);
  const changes = end?.changes;
  const finished: RunToUndo = changes
    ? { kind: "ended", root, snapshot: checkpoint.snapshot, changes }
    : { kind: "killed", checkpoint, doubt: "no end" };

  const plan = async (target = finished) => {
    const prepared = await prepareUndo(target, options);
    if (prepared.kind === "impossible") throw new Error(prepared.reason);
    return prepared.plan;
  };
  /** Applies every step, doubtful or not. `reversal` is the undo as a run that can be undone. */
  const undo = async (target = finished) => {
    const planned = await plan(target);
    expect(await copyReplacedFiles(root, planned, options)).toEqual({ kind: "copied" });
    expect(await applyUndo(root, planned, checkpoint.startedAt)).toEqual({
      failed: [],
      lateSaves: [],
    });
    const steps = planned.steps.map(toRunChange);
    const reversal: RunToUndo = { kind: "ended", root, snapshot: null, changes: steps };
    return { problems: [...planned.doubts, ...planned.impossible], reversal };
  };
  const patch = () =>
    buildRunPatch(
      root,
      { from: checkpoint.snapshot, to: end!.snapshot, changes: end!.changes },
      options,
    );
  return { changes, options, plan, undo, patch };
}

test.each([
  ["line ends and permissions that Git does not see", "sed -i 's/\\r//' notes; chmod 644 key"],
  [
    "a rename with a shim left behind",
    "mv util.js lib.js; echo more >> lib.js; echo shim > util.js",
  ],
  ["a file in a folder that was empty", "mkdir uploads/deep; touch uploads/deep/x"],
  ["a renamed folder", "mv src lib; sed -i s/a/b/ lib/x"],
  ["a renamed folder with a link left behind", "mv src lib; ln -s lib src"],
  ["renamed and rewritten files", "mv util.js u.ts; echo 1 > u.ts; mv notes n.md; echo 2 > n.md"],
  ["a hard link", "ln util.js twin.js"],
  [
    "copies that keep their time",
    "cp -p src/x notes; cp -p src/x key.new; tar cf - src | tar xf - --transform s,src/x,key,",
  ],
])("undoes %s", async (_name, script) => {
  const repo = useRepository({
    ".gitattributes": "* text=auto\n",
    "util.js": "util\n",
    "src/x": "a\n",
  });
  repo.sh("printf 'a\\r\\n' > notes; echo k > key; chmod 600 key; mkdir -m 700 uploads");
  const before = repo.describeAll();
  const { undo } = await run(repo, script);
  expect(repo.describeAll()).not.toBe(before);
  expect((await undo()).problems).toEqual([]);
  expect(repo.describeAll()).toBe(before);
});

test.each(["echo mine >> f", "chmod 600 f", "rm f"])(
  "a later `%s` is a doubt, and comes back when the undo is reversed",
  async (edit) => {
    const repo = useRepository();
    const { undo } = await run(repo, "echo two > f; touch new");
    repo.sh(edit);
    const edited = repo.describeAll();
    const { problems, reversal } = await undo();
    expect(problems).toEqual([{ path: "f", reason: "it has changed since the run" }]);
    expect(repo.git("status", "--short")).toBe("");
    await undo(reversal);
    expect(repo.describeAll()).toBe(edited);
  },
);

test("a file that changes after the plan was made stops the copying", async () => {
  const repo = useRepository();
  const { plan, options } = await run(repo, "echo two > f");
  const planned = await plan();
  repo.write({ f: "mine\n" });
  expect(await copyReplacedFiles(repo.root, planned, options)).toEqual({
    kind: "changed",
    path: "f",
  });
});

test("uncommitted work comes back even when the run passed a snapshot's limits", async () => {
  const repo = useRepository();
  repo.write({ f: "mine\n" });
  const { undo } = await run(repo, "echo lost > f; touch {1..5}", { maxChangedFiles: 5 });
  expect((await undo()).problems).toEqual([
    { path: "f", reason: "no end" },
    { path: ".", reason: expect.stringContaining("the limit is 5") },
  ]);
  expect(repo.read("f")).toBe("mine\n");
});

test("ignored files that vanish do not stand in the way of unlike new files", async () => {
  const repo = useRepository({ ".gitignore": "tmp/\n" });
  repo.write({ "tmp/m.pyc": "\0code", "tmp/debug.log": "line\n".repeat(200), "tmp/a.pid": "" });
  const { undo } = await run(repo, "rm -r tmp; echo code > new.py");
  expect((await undo()).problems).toEqual([]);
  expect(existsSync(repo.path("new.py"))).toBe(false);
});

describe("a file that existed before the run is never deleted", () => {
  test.each([
    ["no longer ignored", "rm .gitignore", ".env"],
    [
      "no longer ignored, and edited",
      "rm .gitignore; echo more >> .env; sed -i s/a/b/ build/out",
      "build/out",
    ],
    ["moved out of an ignored place", "mv build/out visible; rm a.txt", "visible"],
    ["moved, with a copy to put it back from", "mv .env example; echo x >> example", ".env"],
    ["moved with its folder", "mv build web; echo more >> web/out; rm a.txt", "web/out"],
  ])("%s", async (_name, script, survivor) => {
    const repo = useRepository({ ".gitignore": ".env\nbuild/\n", "a.txt": "secret\n" });
    repo.write({ ".env": "secret\n", "build/out": "a\n" });
    await (await run(repo, script)).undo();
    expect(existsSync(repo.path(survivor))).toBe(true);
    expect(repo.read(".gitignore")).toBe(".env\nbuild/\n");
  });

  test.each([
    "mv build/key a.txt",
    "mv build/key a.txt; echo x >> a.txt",
    "mv build/key a.txt; sed -i s/x/y/ a.txt",
    "mv build/key b.txt; sed -i s/x/y/ b.txt",
  ])("nor is the last trace of one lost after `%s`", async (script) => {
    const repo = useRepository({ ".gitignore": "build/\n", "a.txt": "one\n" });
    repo.write({ "build/key": "secret\n", "a.txt": "mine\n" });
    const { undo } = await run(repo, script);
    const { problems, reversal } = await undo();
    expect(problems).not.toEqual([]);
    expect(repo.read("a.txt")).toBe("mine\n");
    await undo(reversal);
    expect(repo.sh("cat *.txt")).toContain("secret");
  });

  test("and one that only became ignored is not called deleted", async () => {
    const repo = useRepository();
    repo.write({ "notes.md": "mine\n" });
    const { changes } = await run(repo, "echo notes.md > .gitignore");
    expect(changes).toMatchObject([{ path: ".gitignore", status: "added" }]);
  });
});

// macOS refuses such names.
describe.skipIf(process.platform !== "linux")("a name that is not UTF-8 is like any other", () => {
  test("as an ignored file that the run renames", async () => {
    const repo = useRepository({ ".gitignore": "*.env\n" });
    repo.sh("echo secret > $'\\xff.env'");
    const { undo } = await run(repo, "mv $'\\xff.env' $'\\xff.txt'");
    expect((await undo()).problems).toEqual([]);
    expect(repo.sh("ls | wc -l; cat *.env")).toBe("1\nsecret");
  });

  test("as a folder that was empty", async () => {
    const repo = useRepository();
    repo.sh("mkdir -m 700 $'\\xff'");
    const before = repo.describeAll();
    await (await run(repo, "touch $'\\xff/new'")).undo();
    expect(repo.describeAll()).toBe(before);
  });
});

describe("files that Git is told to pass over are listed, patched and undone exactly", () => {
  const SKIP = "git update-index --skip-worktree f";
  const CONE = "git sparse-checkout set in";
  test.each([
    [SKIP, "rm f", "deleted f"],
    [`${SKIP}; echo mine > f`, "rm f", "deleted f"],
    [`${SKIP}; rm f`, "echo new > f", "added f"],
    [`${SKIP}; rm f`, "echo aaa > f", "added f"],
    [`${SKIP}; rm f`, "echo new > in/i", "modified in/i"],
    [CONE, "mkdir out; echo new | tee out/o out/n", "added out/n, added out/o"],
    [CONE, "mkdir out; echo new > out/o; git status", "added out/o"],
    [CONE, "echo new > out", "added out"],
    [`${CONE} --sparse-index`, "mkdir out; echo o > out/o", "added out/o"],
    [`${CONE} --sparse-index; mkdir out; echo o > out/o`, "rm -r out", "deleted out/o"],
    ["git -C lib update-index --skip-worktree x", "rm lib/x", "deleted lib/x"],
  ])("%s, then %s", async (preparation, script, expected) => {
    const repo = useRepository();
    repo.addSubmodule(sibling(repo, "library", { x: "x\n" }), "lib");
    repo.sh(preparation);
    const before = filesOnDisk(repo);
    const { changes, patch, undo } = await run(repo, script);
    expect(changes?.map(({ status, path }) => `${status} ${path}`).join(", ")).toBe(expected);
    writeFileSync(beside(repo, "patch"), (await patch()).patch);
    repo.git("apply", "--reverse", "--check", beside(repo, "patch"));
    expect((await undo()).problems).toEqual([]);
    expect(filesOnDisk(repo)).toEqual(before);
  });
});

test("any run on a dirty tree is taken back by its patch, and by undo", async () => {
  const edits = fc.array(fileOperation, { minLength: 3, maxLength: 10 });
  const property = fc.asyncProperty(edits, edits, async (dirt, steps) => {
    const repo = useRepository();
    for (const step of dirt) perform(repo, step);
    const before = filesOnDisk(repo);
    const { patch, undo } = await run(repo, () => steps.forEach((step) => perform(repo, step)));
    const after = filesOnDisk(repo);
    writeFileSync(beside(repo, "patch"), (await patch()).patch);
    const { reversal } = await undo();
    expect(filesOnDisk(repo)).toEqual(before);
    await undo(reversal);
    expect(filesOnDisk(repo)).toEqual(after);
    repo.git("apply", "--reverse", "--allow-empty", beside(repo, "patch"));
    expect(filesOnDisk(repo)).toEqual(before);
  });
  const umask = process.umask(0o022);
  await fc.assert(property, { seed: 20_260_119, numRuns: 10 }).finally(() => process.umask(umask));
});
