import { Repository } from "@codex-cc/testkit";
import { expect, test } from "vitest";
import {
  diffSnapshots,
  listIgnored,
  listUntracked,
  patchSnapshots,
  planRestore,
  readSnapshotFile,
} from "../src/index.ts";
import {
  changesOf,
  cloneOf,
  contentsOf,
  restoreTo,
  settledTreeOf,
  sibling,
  snapshot,
  treeOf,
  useRepository,
} from "./support/repositories.ts";

function useSubmodules() {
  const repo = useRepository();
  const middle = sibling(repo, "middle", { m: "m\n" });
  middle.addSubmodule(sibling(repo, "inner", { d: "d\n" }), "deep");
  repo.addSubmodule(middle, "sub");
  return { repo, head: repo.git("rev-parse", "HEAD^{tree}") };
}

test("follows content two submodules deep: touching keeps the id, and reverting restores it", async () => {
  const { repo, head } = useSubmodules();
  const after = async (recipe: string) => {
    repo.sh(recipe);
    return settledTreeOf(repo);
  };
  expect(await after("true")).toBe(head);
  expect(await after("touch sub/m sub/deep/d")).toBe(head);
  const first = await after("echo 1 > sub/deep/d");
  expect(await after("touch sub/deep/d")).toBe(first);
  expect(new Set([head, first, await after("echo 2 > sub/deep/d")]).size).toBe(3);
  expect(repo.git("diff", "--submodule=diff", head, first)).toContain("+1");
  expect(await after("echo d > sub/deep/d")).toBe(head);
});

test("lists, shows, reads and restores files through submodules, even ones set to be ignored", async () => {
  const { repo } = useSubmodules();
  const { root, env } = repo;
  repo.sh("git config -f .gitmodules submodule.sub.ignore all; git commit -qam hide");
  const from = await treeOf(repo);
  repo.sh("echo new > sub/deep/d; rm sub/m; echo n > sub/n");
  const to = await treeOf(repo);
  expect(await diffSnapshots(root, from, to, { env })).toMatchObject([
    { path: "sub/deep/d", status: "modified", submodule: "sub" },
    { path: "sub/m", status: "deleted", submodule: "sub" },
    { path: "sub/n", status: "added", submodule: "sub" },
  ]);
  expect((await patchSnapshots(root, from, to, { env, maxBytes: 1000 })).text).toContain(
    "--- a/sub/deep/d\n+++ b/sub/deep/d\n@@ -1 +1 @@\n-d\n+new\n",
  );
  expect(await readSnapshotFile(root, to, "sub/deep/d", { env })).toEqual({
    kind: "file",
    bytes: Buffer.from("new\n"),
  });
  expect(await readSnapshotFile(root, to, "sub/deep", { env })).toEqual({ kind: "missing" });
  expect(await restoreTo(repo, from)).toEqual({});
  expect(await treeOf(repo)).toBe(from);
});

test.for([
  ["with a commit", "git -C e add x; git -C e commit -qm x"],
  ["without a commit", "true"],
])("sees edits in an embedded repository %s", async ([, recipe]) => {
  const repo = useRepository();
  repo.sh(`git init -q e; echo y > e/x; ${recipe}`);
  const { tree, headTree } = await snapshot(repo);
  expect(await changesOf(repo, headTree, tree)).toEqual(["added e/x"]);
  repo.write({ "e/x": "z\n" });
  expect(await changesOf(repo, tree, await treeOf(repo))).toEqual(["modified e/x"]);
});

test("does not take the files of a folder that became a repository for new ones", async () => {
  const repo = useRepository();
  repo.write({ "e/same": "s\n", "e/edited": "1\n" });
  const before = await treeOf(repo);
  repo.sh("git init -q e; echo 2 > e/edited");
  expect(await changesOf(repo, before, await treeOf(repo))).toEqual(["modified e/edited"]);
  expect(await restoreTo(repo, before)).toEqual({});
  expect([repo.read("e/same"), repo.read("e/edited")]).toEqual(["s\n", "1\n"]);
});

test("keeps an uninitialised submodule, until a file is written into its folder", async () => {
  const { repo, head } = useSubmodules();
  const clone = cloneOf(repo);
  expect(await treeOf(clone)).toBe(head);
  clone.write({ ".git/info/exclude": ".DS_Store\n", "sub/.DS_Store": "x" });
  expect(await treeOf(clone)).toBe(head);
  clone.write({ "sub/x": "x\n" });
  expect(contentsOf(clone, await treeOf(clone))).toMatchObject({ "sub/x": "x" });
});

test.for<[string, string, string[]]>([
  [
    "has a new commit with the same files",
    "git -C sub commit -q --allow-empty -m x",
    ["modified sub"],
  ],
  ["was deleted", "rm -rf sub", ["deleted sub"]],
  ["was removed from the index too", "git rm -q --cached sub; rm -rf sub", ["deleted sub"]],
  ["became a file", "rm -rf sub; echo x > sub", ["modified sub"]],
  ["became a symlink to a repository", "rm -rf sub; ln -s ../middle sub", ["modified sub"]],
])("lists a submodule itself when it %s", async ([, recipe, expected]) => {
  const { repo, head } = useSubmodules();
  repo.sh(recipe);
  const tree = await treeOf(repo);
  expect(await changesOf(repo, head, tree)).toEqual(expected);
  expect(await patchSnapshots(repo.root, head, tree, { env: repo.env, maxBytes: 1000 })).toEqual({
    text: "",
    omitted: [{ path: "sub", reason: "submodule" }],
  });
  expect(await restoreTo(repo, head)).toEqual({ sub: "submodule" });
});

test("sees a commit in a submodule, staged in the parent or not", async () => {
  const { repo, head } = useSubmodules();
  new Repository(repo.path("sub"), repo.env).commit({ m: "new\n" });
  const tree = await treeOf(repo);
  expect(await changesOf(repo, head, tree)).toEqual(["modified sub/m"]);
  expect(repo.sh("git add sub; git write-tree")).toBe(tree);
  expect(await treeOf(repo)).toBe(tree);
});

test("never plans to delete a file whose submodule snapshot was pruned", async () => {
  const { repo, head } = useSubmodules();
  repo.write({ "sub/m": "new\n" });
  const tree = await treeOf(repo);
  repo.sh("git -C sub gc -q --prune=now");
  expect(await changesOf(repo, head, tree)).toEqual(["modified sub"]);
  expect(await planRestore(repo.root, tree, ["sub/m"], { env: repo.env })).toMatchObject({
    files: [],
    skipped: [{ reason: "missing-object" }],
  });
});

test.for([
  ["an empty .git", "rm sub/.git; mkdir sub/.git"],
  ["a .git that leads nowhere", "echo 'gitdir: ../nowhere' > sub/.git"],
])("warns about a submodule with %s", async ([, recipe]) => {
  const { repo, head } = useSubmodules();
  repo.sh(recipe!);
  expect(await snapshot(repo)).toMatchObject({
    tree: head,
    warnings: ["sub: this repository cannot be opened, so its files were not seen"],
  });
});

test("lists ignored paths through nested repositories, a matched folder as one entry", async () => {
  const { repo } = useSubmodules();
  expect(await listIgnored(repo.root, { env: repo.env })).toEqual([]);
  repo.sh("git init -q e");
  repo.write({
    ".gitignore": "*.log\nbuild/\n",
    "build/a/b": "",
    "logs/only.log": "",
    "sub/deep/.gitignore": ".env\n",
    "sub/deep/.env": "",
    "sub/kept.log": "",
    "e/.gitignore": "x\n",
    "e/x": "",
  });
  expect(await listIgnored(repo.root, { env: repo.env })).toEqual([
    "build/",
    "e/x",
    "logs/only.log",
    "sub/deep/.env",
  ]);
});

test("a linked worktree inside the working tree is not part of it", async () => {
  const repo = useRepository();
  const before = await treeOf(repo);
  repo.sh("git worktree add -q .agents/w; echo theirs > .agents/w/f");
  expect(await treeOf(repo)).toBe(before);
});

test("untracked paths are listed, with an embedded repository as one", async () => {
  const repo = useRepository();
  repo.sh("git init -q e; touch e/x in/é x.log; echo '*.log' > .git/info/exclude");
  expect(await listUntracked(repo.root, { env: repo.env })).toEqual(["e/", "in/é"]);
});
