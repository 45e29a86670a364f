import { expect, test } from "vitest";
import {
  diffSnapshots,
  patchSnapshots,
  planRestore,
  readSnapshotFile,
  readWorkingFile,
} from "../src/index.ts";
import { changesOf, restoreTo, snapshot, treeOf, useRepository } from "./support/repositories.ts";

test("lists each change with its kinds and ids, between a commit and a snapshot", async () => {
  const repo = useRepository();
  repo.sh("chmod +x f; rm in/i; ln -s f link");
  const { tree, head } = await snapshot(repo);
  const id = (path: string, where = head) => repo.git("rev-parse", `${where}:${path}`);
  expect(await diffSnapshots(repo.root, head!, tree, { env: repo.env })).toEqual([
    {
      path: "f",
      status: "modified",
      before: "file",
      after: "file",
      beforeId: id("f"),
      afterId: id("f"),
      submodule: null,
    },
    {
      path: "in/i",
      status: "deleted",
      before: "file",
      after: null,
      beforeId: id("in/i"),
      afterId: null,
      submodule: null,
    },
    {
      path: "link",
      status: "added",
      before: null,
      after: "symlink",
      beforeId: null,
      afterId: id("link", tree),
      submodule: null,
    },
  ]);
  expect(await changesOf(repo, tree, tree)).toEqual([]);
  expect(
    await changesOf(repo, repo.git("hash-object", "-t", "tree", "/dev/null"), head!),
  ).toHaveLength(3);
});

test.for(["1".repeat(40), "1".repeat(64), "--output=x"])(
  "throws missing-object for the id %s",
  async (id) => {
    const repo = useRepository();
    const { root, env } = repo;
    const head = repo.git("rev-parse", "HEAD");
    const results = await Promise.allSettled([
      diffSnapshots(root, id, head, { env }),
      diffSnapshots(root, id, id, { env }),
      patchSnapshots(root, head, id, { env, maxBytes: 1 }),
      readSnapshotFile(root, id, "../f", { env }),
      planRestore(root, id, ["f"], { env }),
    ]);
    expect(results).toMatchObject(results.map(() => ({ reason: { code: "missing-object" } })));
  },
);

test("a patch is Git's own, whatever the attributes and settings say", async () => {
  const repo = useRepository({
    f: "aaa\n",
    ".gitattributes": "* -diff\n",
    mode: "m\n",
    "a b": "1\n",
    link: "l\n",
  });
  repo.write({
    f: "diff --git a/0 b/0\r\n@@ x\rdiff --git a/1\nü",
    empty: "",
    "a b": "2\n",
    'q"é': "q\n",
  });
  repo.sh("chmod +x mode; rm link; ln -s f link");
  const { tree, headTree } = await snapshot(repo);
  const expected = repo
    .git("-c", "core.quotePath=false", "diff", "--text", headTree, tree)
    .replace(/^index .*\n/gm, "");
  repo.sh(
    "git config --global diff.context 0; git config --global color.ui always; git config diff.noprefix true",
  );
  expect(
    await patchSnapshots(repo.root, headTree, tree, { env: repo.env, maxBytes: 10_000 }),
  ).toEqual({ text: `${expected}\n`, omitted: [] });
});

test("a patch keeps to its budget in bytes, smallest files first, and names the rest", async () => {
  const long = "line\n".repeat(50_000);
  const repo = useRepository({ long });
  repo.write({ "a-large": "é\n".repeat(300), binary: "\0", long: `${long}one more\n`, z: "é\n" });
  const { tree, headTree } = await snapshot(repo);
  const patch = (maxBytes: number) =>
    patchSnapshots(repo.root, headTree, tree, { env: repo.env, maxBytes });
  const { text, omitted } = await patch(1300);
  expect(text.match(/^diff .*/gm)).toEqual(["diff --git a/long b/long", "diff --git a/z b/z"]);
  expect(omitted).toEqual([
    { path: "a-large", reason: "budget" },
    { path: "binary", reason: "binary" },
  ]);
  expect((await patch(Buffer.byteLength(text))).text).toBe(text);
  expect((await patch(Buffer.byteLength(text) - 1)).omitted).toHaveLength(3);
});

test("a 50 MB change does not crowd out a small one", async () => {
  const repo = useRepository({ f: "aaa\n", huge: "a\n".repeat(25_000_000) });
  const from = repo.git("rev-parse", "HEAD");
  const to = repo.commit({ f: "bbb\n", huge: "b\n".repeat(25_000_000) });
  expect(await patchSnapshots(repo.root, from, to, { env: repo.env, maxBytes: 1000 })).toEqual({
    text: expect.stringContaining("+bbb"),
    omitted: [{ path: "huge", reason: "budget" }],
  });
});

test("reads files and symlinks from a snapshot, and nothing else", async () => {
  const repo = useRepository();
  repo.sh("ln -s in link; echo x > ./-n");
  const tree = await treeOf(repo);
  const read = (path: string, maxBytes?: number) =>
    readSnapshotFile(repo.root, tree, path, { env: repo.env, maxBytes });
  expect(await read("in/i", 2)).toEqual({ kind: "file", bytes: Buffer.from("i\n") });
  expect(await read("-n")).toEqual({ kind: "file", bytes: Buffer.from("x\n") });
  expect(await read("link")).toEqual({ kind: "symlink", bytes: Buffer.from("in") });
  expect(await read("in/i", 1)).toEqual({ kind: "too-large" });
  const others = [
    "",
    ".",
    "in",
    "in/",
    "../project/f",
    repo.path("f"),
    "f\nf",
    "f\0",
    "*",
    ":(top)f",
    "link/i",
    "f/x",
    "x".repeat(200_000),
  ];
  expect(await Promise.all(others.map((path) => read(path)))).toEqual(
    others.map(() => ({ kind: "missing" })),
  );
});

// macOS refuses to create such names.
test.skipIf(process.platform !== "linux")("a name that is not UTF-8 works everywhere", async () => {
  const repo = useRepository();
  const { root, env } = repo;
  const path = "é\udcff/\udcfe";
  repo.sh(String.raw`mkdir é$'\377'; echo x > é$'\377/\376'`);
  const { tree, headTree } = await snapshot(repo);
  expect(await changesOf(repo, headTree, tree)).toEqual([`added ${path}`]);
  expect((await patchSnapshots(root, headTree, tree, { env, maxBytes: 1000 })).text).toContain(
    String.raw`+++ "b/é\377/\376"`,
  );
  expect(await readSnapshotFile(root, tree, path, { env })).toMatchObject({
    bytes: Buffer.from("x\n"),
  });
  await restoreTo(repo, headTree);
  expect(await readWorkingFile(root, path)).toEqual({ kind: "missing" });
  await restoreTo(repo, tree);
  expect(await readWorkingFile(root, path)).toMatchObject({ bytes: Buffer.from("x\n") });
});
