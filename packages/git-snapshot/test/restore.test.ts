import { existsSync, promises as fs, readdirSync, readFileSync, statSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { applyRestore, type FileState, planRestore, readWorkingFile } from "../src/index.ts";
import { filesOnDisk } from "./support/operations.ts";
import { restoreTo, treeOf, useRepository } from "./support/repositories.ts";

const file = (text: string, mode = 0o644): FileState => ({
  kind: "file",
  bytes: Buffer.from(text),
  mode,
});
const missing: FileState = { kind: "missing" };
const listOf = (states: Record<string, FileState>) =>
  Object.entries(states).map(([path, state]) => ({ path, state }));

describe("planRestore", () => {
  test("converts as a checkout would, by the snapshot's attributes and not today's", async () => {
    const repo = useRepository({
      ".gitattributes": "*.id ident\n*.utf16 working-tree-encoding=UTF-16LE\n",
      "in/.gitattributes": "*.txt eol=crlf\n",
      "in/deep/a.txt": "a\n",
      "a.id": "$Id$\n",
      "a.utf16": Buffer.from("é\n", "utf16le"),
      "other/plain": "p\n",
    });
    const paths = ["in/deep/a.txt", "a.id", "a.utf16", "other/plain"];
    repo.sh(`rm ${paths.join(" ")}; git checkout -q .`);
    const checkedOut = paths.map((path) => ({
      path,
      state: { bytes: readFileSync(repo.path(path)) },
    }));
    expect(repo.read("in/deep/a.txt")).toBe("a\r\n");
    const tree = await treeOf(repo);
    repo.sh(
      "git rm -q in/.gitattributes; : > .gitattributes; echo '* eol=crlf' > other/.gitattributes; git add -A",
    );
    expect(await planRestore(repo.root, tree, paths, { env: repo.env })).toMatchObject({
      files: checkedOut,
      skipped: [],
    });
  });

  test("follows autocrlf, core.symlinks and the umask, in a sparse checkout too", async () => {
    const repo = useRepository();
    repo.sh("chmod +x out/o; ln -s f link");
    const head = repo.commit();
    repo.sh(
      "git sparse-checkout set --sparse-index in; git config core.autocrlf true; git config core.symlinks false",
    );
    const umask = process.umask(0o027);
    const plan = await planRestore(repo.root, head, ["f", "out/o", "link", "in", "new", "../x"], {
      env: repo.env,
    }).finally(() => process.umask(umask));
    expect(plan).toEqual({
      files: listOf({
        f: file("aaa\r\n", 0o640),
        "out/o": file("o\r\n", 0o750),
        link: file("f", 0o640),
        in: missing,
        new: missing,
      }),
      skipped: [
        {
          path: "../x",
          reason: "invalid-path",
          message: "it is not a plain path from the root of the working tree",
        },
      ],
    });
  });

  test("handles more paths than a command line holds, and leaves the index alone", async () => {
    const repo = useRepository(
      Object.fromEntries(
        Array.from({ length: 200 }, (_, n) => [`${"d".repeat(100)}/${n}`, `${n}\n`]),
      ),
    );
    const [tree, files] = [await treeOf(repo), filesOnDisk(repo)];
    repo.sh("git rm -rq .");
    const index = readFileSync(repo.path(".git/index"));
    expect(await restoreTo(repo, tree)).toEqual({});
    expect(filesOnDisk(repo)).toEqual(files);
    expect(readFileSync(repo.path(".git/index"))).toEqual(index);
  });
});

describe("applyRestore", () => {
  test.for<[string, string, FileState, string]>([
    ["../home/x", "true", file("x"), "invalid-path"],
    ["../home/.gitconfig", "true", missing, "invalid-path"],
    ["/x", "true", missing, "invalid-path"],
    [".git/HEAD", "true", missing, "invalid-path"],
    ["in/.GIT/x", "true", file("x"), "invalid-path"],
    ["link/x", "ln -s ../home link", file("x"), "parent-in-the-way"],
    ["f/x", "true", file("x"), "parent-in-the-way"],
    ["in", "true", file("x"), "folder-in-the-way"],
    ["e", "mkdir -p e/.git", file("x"), "folder-in-the-way"],
    ["pipe", "mkfifo pipe", file("x"), "special-file"],
  ])("skips %s after `%s`, as a dry run predicts", async ([path, recipe, state, reason]) => {
    const repo = useRepository();
    repo.sh(recipe);
    const before = repo.sh("find .. | sort");
    for (const dryRun of [true, false]) {
      expect(await applyRestore(repo.root, [{ path, state }], { dryRun })).toMatchObject({
        restored: [],
        skipped: [{ path, reason }],
      });
    }
    expect(repo.sh("find .. | sort")).toBe(before);
  });

  test("neither writes nor deletes through a symlink, even one that it has just made", async () => {
    const repo = useRepository({ "in/empty/i": "i\n" });
    repo.sh(
      "mkdir ../home/empty; echo kept > ../home/x; ln -s ../home link; ln -s ../home/x direct",
    );
    const home: FileState = { kind: "symlink", target: Buffer.from("../home") };
    const files = listOf({
      "link/x": missing,
      direct: file("new"),
      "in/empty/i": missing,
      in: home,
      "in/x": file("new"),
    });
    expect((await applyRestore(repo.root, files)).skipped).toMatchObject([{ path: "in/x" }]);
    expect([repo.read("../home/x"), repo.read("direct")]).toEqual(["kept\n", "new"]);
    expect(existsSync(repo.path("../home/empty"))).toBe(true);
  });

  test("swaps files and folders, sets exact modes, and removes only the folders that it empties", async () => {
    const repo = useRepository({ f: "f", "in/deep/i": "i", "out/deep/o": "o", "private/old": "p" });
    repo.sh("mkdir unrelated; chmod 700 private");
    const files = listOf({
      "f/x": file("x", 0o666),
      f: missing,
      in: file("y", 0o400),
      "in/deep/i": missing,
      "out/deep/o": missing,
      "private/old": missing,
      "private/new": file("n"),
    });
    const before = filesOnDisk(repo);
    const predicted = await applyRestore(repo.root, files, { dryRun: true });
    expect(filesOnDisk(repo)).toEqual(before);
    expect(predicted).toEqual({ restored: files.map(({ path }) => path), skipped: [] });
    for (const _ of ["once", "again"])
      expect(await applyRestore(repo.root, files)).toEqual(predicted);
    expect(filesOnDisk(repo)).toEqual({
      "f/x": "100666 78",
      in: "100400 79",
      "private/new": "100644 6e",
    });
    expect(readdirSync(repo.root)).toEqual([".git", "f", "in", "private", "unrelated"]);
    expect(statSync(repo.path("private")).mode & 0o777).toBe(0o700);
  });

  test("keeps the old file if it dies before the rename, and a repeat leaves nothing behind", async () => {
    const repo = useRepository();
    const files = listOf({ "in/i": file("new") });
    const rename = vi.spyOn(fs, "rename").mockReturnValueOnce(new Promise(() => {}));
    void applyRestore(repo.root, files);
    await vi
      .waitFor(() => expect(rename).toHaveBeenCalled(), 10_000)
      .finally(() => rename.mockRestore());
    expect([repo.read("in/i"), readdirSync(repo.path("in")).length]).toEqual(["i\n", 2]);
    await applyRestore(repo.root, files);
    expect([repo.read("in/i"), readdirSync(repo.path("in"))]).toEqual(["new", ["i"]]);
  });

  test("changes nothing once aborted", async () => {
    const repo = useRepository();
    await expect(
      applyRestore(repo.root, listOf({ f: missing }), { signal: AbortSignal.abort() }),
    ).rejects.toMatchObject({ code: "aborted" });
    expect(repo.read("f")).toBe("aaa\n");
  });
});

test("readWorkingFile gives raw bytes and modes, and follows no symlink", async () => {
  const repo = useRepository({ f: "a\r\n", "in/i": "i\n" });
  repo.sh("chmod 640 f; ln -s in link; mkfifo pipe");
  const read = (path: string, maxBytes?: number) => readWorkingFile(repo.root, path, { maxBytes });
  expect(await read("f", 3)).toEqual(file("a\r\n", 0o640));
  expect(await read("link")).toEqual({ kind: "symlink", target: Buffer.from("in") });
  expect(await read("f", 2)).toEqual({ kind: "unreadable", message: "it is larger than 2 bytes" });
  expect(await read("pipe")).toEqual({ kind: "unreadable", message: "it is not a regular file" });
  for (const path of ["link/i", "f/x", "in", "none", "../project/f", "f\0"])
    expect(await read(path)).toEqual(missing);
});
