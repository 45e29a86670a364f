import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { Repository } from "@codex-cc/testkit";
import { expect, test } from "vitest";
import { takeSnapshot } from "../src/index.ts";
import {
  beside,
  cloneOf,
  contentsOf,
  gitIsAtLeast,
  settledTreeOf,
  sibling,
  snapshot,
  treeOf,
  useRepository,
} from "./support/repositories.ts";

/** Makes `f` older than the index, so that Git trusts its cached times. */
const AGE = "touch -t 202001010000 f; git add f";
const CONFLICT = `git checkout -qb side; echo side > f; git commit -qam side
  git checkout -q main; echo main > f; git commit -qam main; git merge side || true`;

// Each case is shell run on a commit of f, in/i and out/o, and how the snapshot differs from that.
test.for<[string, string, Record<string, unknown>]>([
  [
    "an edit in the same second as the index",
    "echo bbb > f; git add f; echo ccc > f; sleep 1.1",
    { f: "ccc" },
  ],
  [
    "an edit whose mtime was restored",
    `git config core.trustctime false; git config core.checkStat minimal; ${AGE}; sleep 1.1; echo bbb > f; touch -t 202001010000 f`,
    { f: "bbb" },
  ],
  ["assume-unchanged", "git update-index --assume-unchanged f; echo new > f", { f: "new" }],
  [
    "core.ignoreStat",
    "git config core.ignoreStat true; echo b > f; git add f; echo new > f",
    { f: "new" },
  ],
  [
    "a skip-worktree file that is present",
    "git update-index --skip-worktree f; echo new > f",
    { f: "new" },
  ],
  ["a skip-worktree file that is absent", "git update-index --skip-worktree f; rm f", {}],
  [
    "both bits at once",
    "git update-index --skip-worktree f; git update-index --assume-unchanged f; echo new > f",
    { f: "new" },
  ],
  [
    "a new file outside a sparse checkout",
    "git sparse-checkout set in; mkdir out; echo n > out/n",
    { "out/n": "n" },
  ],
  [
    "a new file outside a sparse index",
    "git sparse-checkout set --sparse-index in; mkdir out; echo n > out/n",
    { "out/n": "n" },
  ],
  [
    "an edit outside a sparse index",
    "git sparse-checkout set --sparse-index in; mkdir out; echo new > out/o",
    { "out/o": "new" },
  ],
  [
    "a stale fsmonitor",
    String.raw`printf '#!/bin/sh\nprintf "token\\0"\n' > .git/monitor; chmod +x .git/monitor
    git config core.fsmonitor .git/monitor; ${AGE}; git status; git status; echo new > f; test -z "$(git status -s)"`,
    { f: "new" },
  ],
  [
    "a stale untracked cache",
    "git config core.untrackedCache true; git config status.showUntrackedFiles all; touch -t 202001010000 in; git status; git status; echo n > in/n; touch -t 202001010000 in",
    { "in/n": "n" },
  ],
  [
    "a force-added ignored file",
    "echo '*.log' > .git/info/exclude; echo a > a.log; echo b > b.log; git add -f a.log",
    { "a.log": "a" },
  ],
  [
    "safecrlf with mixed line ends",
    String.raw`git config core.autocrlf true; git config core.safecrlf true; printf 'a\r\nb\nc' > f`,
    { f: "a\nb\nc" },
  ],
  [
    "CRLF that was committed before autocrlf",
    String.raw`printf 'a\r\n' > f; git commit -qam crlf; git config core.autocrlf true; printf 'b\r\nc' >> f`,
    { f: "a\r\nb\r\nc" },
  ],
  [
    "a folder that became a symlink",
    "mv in in2; ln -s in2 in",
    { in: "-> in2", "in/i": undefined, "in2/i": "i" },
  ],
  [
    "a file that became a repository",
    "rm f; git init -q f; git -C f commit --allow-empty -m x",
    { f: "(gitlink)" },
  ],
  [
    "a file that became a repository without a commit",
    "rm f; git init -q f; echo x > f/x",
    { f: "(gitlink)" },
  ],
  [
    "a file and a folder that swapped",
    "rm -r f in; mkdir f; echo x > f/x; echo y > in",
    { f: undefined, "f/x": "x", in: "y", "in/i": undefined },
  ],
  [
    "a file over a folder with absent skip-worktree files",
    "mkdir in/d; echo d > in/d/d; git add in; git commit -qm d; git update-index --skip-worktree in/d/d; rm -r in; echo y > in",
    { in: "y", "in/i": undefined },
  ],
  ["a FIFO over a tracked file", "rm f; mkfifo f", { f: undefined }],
  ["an untracked FIFO", "mkfifo p", {}],
  ["intent-to-add", "echo n > n; echo g > gone; git add -N n gone; rm gone", { n: "n" }],
  ["a merge conflict", CONFLICT, { f: "<<<<<<< HEAD\nmain\n=======\nside\n>>>>>>> side" }],
  ["a conflicted file that was deleted", `${CONFLICT}; rm f`, { f: undefined }],
  ["a change that is only staged", "echo new > f; git add f", { f: "new" }],
  ["a change that was staged and then reverted", "echo new > f; git add f; echo aaa > f", {}],
  ["rm --cached", "git rm --cached f", {}],
  ["no index file", "rm .git/index", {}],
  ["index version 4", "git update-index --index-version 4; echo new > f", { f: "new" }],
  ["a held index.lock", "touch .git/index.lock; echo new > f", { f: "new" }],
  [
    "settings that hide untracked files or add headers",
    "git config status.showUntrackedFiles no; git config status.showStash true; echo b > f; git stash; echo n > n",
    { n: "n" },
  ],
  [
    "names that look like options and patterns",
    String.raw`for name in '*' ':(top)' -n $'a\nb' ' é '; do echo x > "./$name"; done`,
    { "*": "x", ":(top)": "x", "-n": "x", "a\nb": "x", " é ": "x" },
  ],
])("is right about %s", async ([, recipe, difference]) => {
  const repo = useRepository();
  await settledTreeOf(repo);
  repo.sh(recipe);
  const tree = await settledTreeOf(repo);
  expect(contentsOf(repo, tree)).toEqual({ f: "aaa", "in/i": "i", "out/o": "o", ...difference });
  expect([await treeOf(repo), await treeOf(repo, { cacheDir: undefined })]).toEqual([tree, tree]);
});

test("writes no shared index when the index is split", async () => {
  const repo = useRepository();
  repo.sh(
    "git config core.splitIndex true; git update-index --split-index; for n in 1 2 3 4 5; do echo $n > n$n; done",
  );
  const before = readdirSync(repo.path(".git"));
  expect(contentsOf(repo, await treeOf(repo))).toMatchObject({ f: "aaa", n5: "5" });
  expect(readdirSync(repo.path(".git"))).toEqual(before);
});

test("drops a file that has been ignored since the last snapshot", async () => {
  const repo = useRepository();
  repo.write({ n: "n\n" });
  expect(contentsOf(repo, await settledTreeOf(repo))).toHaveProperty("n");
  repo.write({ ".gitignore": "n\n" });
  expect(contentsOf(repo, await treeOf(repo))).not.toHaveProperty("n");
});

test("gives the empty tree before the first commit", async () => {
  const repo = useRepository({});
  const empty = repo.git("hash-object", "-t", "tree", "/dev/null");
  expect(await snapshot(repo)).toEqual({
    kind: "tree",
    tree: empty,
    root: repo.root,
    head: null,
    headTree: empty,
    warnings: [],
  });
  repo.write({ n: "n\n" });
  expect(contentsOf(repo, await treeOf(repo))).toEqual({ n: "n" });
});

test.for(["blob:none", "tree:0"])("fetches nothing in a %s partial clone", async (filter) => {
  const clone = cloneOf(useRepository(), `--filter=${filter}`, "--sparse");
  clone.write({ f: "new\n" });
  const packs = readdirSync(clone.path(".git/objects/pack"));
  const tree = await treeOf(clone);
  expect(readdirSync(clone.path(".git/objects/pack"))).toEqual(packs);
  expect(contentsOf(clone, tree)).toEqual({ f: "new", "in/i": "i", "out/o": "o" });
});

test("skips the names that Git reserves, with a warning", async () => {
  const repo = useRepository();
  repo.write({ "git~1/x": "x", "in/.GIT/x": "x" });
  const { tree, headTree, warnings } = await snapshot(repo);
  expect(tree).toBe(headTree);
  expect(warnings).toContain("Ignoring path git~1/x");
});

test("succeeds while files appear and vanish", async () => {
  const repo = useRepository();
  const churn = "while :; do for n in $(seq 50); do echo $n > t$n; done; rm t*; done";
  const child = spawn("sh", ["-c", churn], { cwd: repo.root, env: repo.env, stdio: "ignore" });
  try {
    for (let round = 0; round < 20; round++)
      expect(repo.git("show", `${await treeOf(repo)}:f`)).toBe("aaa");
  } finally {
    child.kill();
    await once(child, "exit");
  }
});

test("ignores the Git variables of another repository", async () => {
  const repo = useRepository();
  const other = sibling(repo, "other", { x: "x\n" });
  const env = {
    ...repo.env,
    GIT_DIR: other.path(".git"),
    GIT_INDEX_FILE: other.path(".git/index"),
    GIT_WORK_TREE: other.root,
    EDITOR: "vi",
    PAGER: "less",
  };
  expect(await treeOf(repo, { env })).toBe(repo.git("rev-parse", "HEAD^{tree}"));
});

test("records the executable bit, unless core.fileMode is off", async () => {
  const repo = useRepository();
  repo.sh("chmod +x f");
  expect(repo.git("ls-tree", await settledTreeOf(repo), "f")).toMatch(/^100755/);
  repo.git("config", "core.fileMode", "false");
  expect(repo.git("ls-tree", await treeOf(repo), "f")).toMatch(/^100644/);
});

test.for([
  ["a linked worktree", "git worktree add -q ../other"],
  [
    "a shallow clone",
    'git commit -q --allow-empty -m two; git clone -q --depth=1 "file://$PWD" ../other',
  ],
  [
    "a SHA-256 repository",
    "git init -q --object-format=sha256 ../other; cp -R f in ../other; git -C ../other add in",
  ],
  ...(gitIsAtLeast(45)
    ? [["a reftable repository", "git clone -q --ref-format=reftable . ../other"]]
    : []),
])("matches what Git would commit in %s", async ([, recipe]) => {
  const repo = useRepository();
  repo.sh(recipe!);
  const other = new Repository(beside(repo, "other"), repo.env);
  other.sh("echo new > f; rm in/i; echo n > n");
  expect(await treeOf(other)).toBe(other.sh("git add -A; git write-tree"));
});

test("finds the real root from a subfolder, through a symlink, whatever its name", async () => {
  const repo = sibling(useRepository(), "two\nlines é ", { "in/i": "i\n" });
  repo.sh('ln -s "$PWD/in" ../link; echo n > n');
  const result = await takeSnapshot(beside(repo, "link"), { env: repo.env });
  expect(result).toMatchObject({ root: repo.root, tree: repo.sh("git add -A; git write-tree") });
});
