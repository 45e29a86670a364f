// A large index takes another way to the tree. Here every index counts as large.
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { beside, treeOf, useRepository, wrapGit } from "./support/repositories.ts";

vi.mock(import("../src/limits.ts"), async (original) => ({
  ...(await original()),
  LARGE_INDEX_BYTES: 0,
}));

await import("./traps.test.ts");
await import("./nested.test.ts");
await import("./properties.test.ts");

test.for([
  ["a change beside staged work", "git rm -q f; git mv out moved; echo n > in/n", "mktree"],
  ["the deletion of everything", "rm -r f in out", "ls-files"],
  ["a folder whose name is not ASCII", "mkdir é; echo n > é/n", "write-tree"],
  ["a folder of too many files", "touch in/{1..5001}", "write-tree"],
])("%s gives Git's own tree", async ([, recipe, lastCommand]) => {
  const repo = useRepository();
  const log = beside(repo, "log");
  repo.sh(recipe!);
  const tree = await treeOf(repo, { env: wrapGit(repo, `echo $1 > "${log}"`) });
  expect(readFileSync(log, "utf8").trim()).toBe(lastCommand);
  expect(tree).toBe(repo.sh("git add -A; git write-tree"));
});
