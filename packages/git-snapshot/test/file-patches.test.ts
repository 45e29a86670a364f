import type { Repository } from "@codex-cc/testkit";
import { expect, test } from "vitest";
import { findAttributes, listFileChanges, readPatches } from "../src/internal/snapshots.ts";
import { cloneOf, sibling, treeOf, useRepository } from "./support/repositories.ts";

async function patchesOf(repo: Repository, from: string, to: string, maxBytes = 1e6) {
  const { root, env } = repo;
  const changes = await listFileChanges(
    root,
    repo.git("rev-parse", from),
    repo.git("rev-parse", to),
    { env },
  );
  const patches = await readPatches(root, changes, { env, maxBytes });
  return Object.fromEntries(
    patches.map((each) => [each.path, each.kind === "text" ? each.text : each.kind]),
  );
}

test("content alone decides what is binary, and a file that has become text is shown whole", async () => {
  const repo = useRepository({ "was-binary": "\0", "was-text": "text\n" });
  repo.commit({
    ".gitattributes": "* binary\n",
    "large-binary": "\0x".repeat(1e6),
    "was-binary": "text\n",
    "was-text": "\0",
  });
  expect(await patchesOf(repo, "HEAD~", "HEAD")).toEqual({
    ".gitattributes": expect.stringContaining("+* binary\n"),
    "large-binary": "binary",
    "was-binary": expect.stringContaining("@@ -0,0 +1 @@\n+text\n"),
    "was-text": "binary",
  });
});

test("the smallest patches get the room, and a small edit to a large file is small", async () => {
  const large = "line\n".repeat(100_000);
  const repo = useRepository({ "c-edited": large });
  repo.commit({
    "a-large": "line\n".repeat(150),
    "b-small": "line\n",
    "c-edited": `${large}more\n`,
  });
  expect(await patchesOf(repo, "HEAD~", "HEAD", 1100)).toEqual({
    "a-large": "over-budget",
    "b-small": expect.stringContaining("+line"),
    "c-edited": expect.stringContaining("+more"),
  });
});

test("a file that a partial clone lacks has no patch", async () => {
  const origin = useRepository();
  origin.commit({ f: "new\n" });
  const clone = cloneOf(origin, "--filter=blob:none");
  expect(await patchesOf(clone, "HEAD~", "HEAD")).toEqual({ f: "not-fetched" });
});

test("attributes come from the given tree alone, its submodules included", async () => {
  const repo = useRepository({
    ".gitattributes": "\ufeff*.gen made\r\n\r\nno.gen made=false\r\n",
    "é dir/.gitattributes": "off.gen -made\n*.js bought=true\n",
  });
  repo.addSubmodule(sibling(repo, "library", { ".gitattributes": "x bought\n" }), "lib");
  const tree = await treeOf(repo);
  repo.write({ ".git/info/attributes": "info made\n", ".gitattributes": "later made\n" });
  repo.git("config", "core.attributesFile", repo.path(".gitattributes"));
  const paths = [
    "a.gen",
    "no.gen",
    "é dir/off.gen",
    "é dir/a.js",
    "a.js",
    "lib/x",
    "info",
    "later",
  ];
  const found = await findAttributes(
    repo.root,
    tree,
    { paths, names: ["made", "bought"] },
    { env: repo.env },
  );
  expect(Object.fromEntries(found)).toEqual({
    "a.gen": "made",
    "é dir/a.js": "bought",
    "lib/x": "bought",
  });
});

test("a file over 16 MiB is compared only if the budget is as large, but its mode always is", async () => {
  const huge = `${"x".repeat(1000)}\n`.repeat(17_000);
  const repo = useRepository({ edited: huge, script: huge });
  repo.sh("chmod +x script; echo more >> edited");
  repo.commit();
  const script = expect.stringMatching(/new mode 100755\n$/);
  expect(await patchesOf(repo, "HEAD~", "HEAD")).toEqual({ edited: "too-large", script });
  expect((await patchesOf(repo, "HEAD~", "HEAD", 18e6)).edited).toContain("+more");
});
