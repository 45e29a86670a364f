import { readFileSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { hasSnapshot } from "../src/index.ts";
import {
  beside,
  contentsOf,
  settledTreeOf,
  sibling,
  treeOf,
  useRepository,
  wrapGit,
} from "./support/repositories.ts";

test("with nothing new, Git is only asked to read", async () => {
  const repo = useRepository();
  const log = beside(repo, "log");
  const env = wrapGit(repo, `echo $1 >> "${log}"`);
  const commands = async () => {
    await settledTreeOf(repo);
    rmSync(log, { force: true });
    await treeOf(repo, { env });
    return readFileSync(log, "utf8").trim().split("\n").sort();
  };
  expect(await commands()).toEqual(["config", "rev-parse", "status"]);
  repo.write({ f: "new\n" });
  expect(await commands()).toEqual(["config", "rev-parse", "status"]);
  // Once the cached tree is packed, only Git can tell that it is still there.
  repo.sh(`git cat-file --batch-all-objects --batch-check='%(objectname)' |
    git pack-objects -q .git/objects/pack/pack; git prune-packed`);
  expect(await commands()).toEqual(["cat-file", "config", "rev-parse", "status"]);
});

test.for<[string, string, object]>([
  [
    "a second edit of the same size and mtime",
    String.raw`cp -p f ../old; printf 'c\r\nd' > f; touch -r ../old f`,
    { f: "c\r\nd" },
  ],
  ["a change of configuration", "git config core.autocrlf input", { f: "a\nb" }],
  ["a change of attributes", "echo 'f text' > .git/info/attributes", { f: "a\nb" }],
  [
    "a bit set in the index",
    "git update-index --assume-unchanged in/i; echo new > in/i",
    { "in/i": "new" },
  ],
  ["a pruned snapshot", "git gc -q --prune=now", { f: "a\r\nb" }],
])("notices %s", async ([, recipe, expected]) => {
  const repo = useRepository();
  repo.write({ f: "a\r\nb" });
  await settledTreeOf(repo);
  repo.sh(recipe);
  expect(contentsOf(repo, await treeOf(repo))).toMatchObject(expected);
});

test.for([
  ["deleted", "rm -r ../cache"],
  ["emptied", "for file in ../cache/*; do : > $file; done"],
  ["made to name another tree", "sed -i.old s/$TREE/$(git rev-parse HEAD^{tree})/ ../cache/*"],
  ["replaced by a file", "rm -r ../cache; touch ../cache"],
])("gives the same tree after the cache was %s", async ([, recipe]) => {
  const repo = useRepository();
  repo.write({ f: "new\n" });
  const tree = await settledTreeOf(repo);
  repo.sh(`TREE=${tree}; ${recipe}`);
  expect(await treeOf(repo)).toBe(tree);
});

test("starts again when the index is replaced in the middle of a snapshot", async () => {
  const repo = useRepository();
  await treeOf(repo);
  repo.write({ f: "new\n", ".git/info/exclude": "*.log\n", "a.log": "a\n", "../once": "" });
  const env = wrapGit(
    repo,
    "if [ $1 = status ] && rm ../once 2> /dev/null; then git add -f a.log; fi",
  );
  expect(contentsOf(repo, await treeOf(repo, { env }))).toMatchObject({ f: "new", "a.log": "a" });
});

test("serves several repositories at once", async () => {
  const first = useRepository();
  const repos = [first, sibling(first, "second", { g: "g\n" })];
  for (const repo of repos) repo.write({ n: repo.root });
  const trees = await Promise.all([...repos, ...repos, ...repos].map((repo) => treeOf(repo)));
  const expected = repos.map((repo) => repo.sh("git add -A; git write-tree"));
  expect(trees).toEqual([...expected, ...expected, ...expected]);
});

test("a snapshot survives an ordinary gc, but not one that prunes", async () => {
  const repo = useRepository();
  repo.write({ n: "n\n" });
  const tree = await treeOf(repo);
  const has = (id: string) => hasSnapshot(repo.root, id, { env: repo.env });
  repo.git("gc", "--quiet");
  expect(await has(tree)).toBe(true);
  repo.git("gc", "--quiet", "--prune=now");
  const ids = [
    tree,
    "--all",
    repo.git("rev-parse", "HEAD:f"),
    repo.git("rev-parse", "HEAD"),
    repo.git("hash-object", "-t", "tree", "/dev/null"),
  ];
  expect(await Promise.all(ids.map(has))).toEqual([false, false, false, true, true]);
});
