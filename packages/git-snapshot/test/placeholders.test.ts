import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { findProgram, type Repository } from "@codex-cc/testkit";
import { describe, expect, test } from "vitest";
import { diffSnapshots, patchSnapshots, readSnapshotFile } from "../src/index.ts";
import {
  changesOf,
  restoreTo,
  settledTreeOf,
  sibling,
  snapshot,
  treeOf,
  useRepository,
} from "./support/repositories.ts";

const kibibytesIn = (repo: Repository, folder: string) =>
  Number.parseInt(repo.sh(`du -sk ${folder}`));

describe("a large file", () => {
  test("gives three ids for three contents of 30 MB, and grows .git by less than 1 MB", async () => {
    const repo = useRepository();
    const before = kibibytesIn(repo, ".git");
    const bytes = randomBytes(30_000_000);
    const trees = new Set<string>();
    for (const value of [1, 2, 3]) {
      bytes[15_000_000] = value;
      repo.write({ big: bytes });
      trees.add(await settledTreeOf(repo));
    }
    expect(trees.size).toBe(3);
    expect((kibibytesIn(repo, ".git") - before) * 1024).toBeLessThan(1_000_000);
  });

  test("is a stand-in to every reader, and keeps its id when touched", async () => {
    const repo = useRepository();
    const { root, env } = repo;
    const options = { maxFileBytes: 10 };
    repo.write({ big: "12345678901", fits: "1234567890" });
    const { tree, headTree } = await snapshot(repo, options);
    expect(await diffSnapshots(root, headTree, tree, { env })).toMatchObject([
      { after: "stand-in" },
      { after: "file" },
    ]);
    expect(await readSnapshotFile(root, tree, "big", { env })).toEqual({ kind: "stand-in" });
    repo.sh("touch big");
    expect(await treeOf(repo, { ...options, cacheDir: undefined })).toBe(tree);
    repo.sh("rm big");
    expect(await restoreTo(repo, tree, options)).toEqual({ big: "stand-in" });
  });
});

describe("a file under an encrypting filter", () => {
  function encrypt(repo: Repository) {
    for (const step of ["clean", "smudge"])
      repo.git("config", `filter.crypt.${step}`, "tr a-z n-za-m");
    repo.git("config", "filter.crypt.required", "true");
    repo.write({
      ".gitattributes": "*.key filter=crypt\n",
      "a.key": "swordfish\n",
      "b.key": "other\n",
    });
    repo.commit();
    return repo;
  }

  test("is unchanged right after a commit or checkout, even without a cache", async () => {
    const repo = encrypt(useRepository());
    repo.sh("rm b.key; git checkout -q b.key");
    const { tree, headTree } = await snapshot(repo, { cacheDir: undefined });
    expect(tree).toBe(headTree);
  });

  test("keeps its id when touched or reverted, and never enters the store as plaintext", async () => {
    const repo = encrypt(useRepository());
    const clean = await treeOf(repo);
    repo.sh("touch a.key");
    expect(await treeOf(repo)).toBe(clean);
    repo.write({ "a.key": "plaintext\n", "new.key": "plaintext\n" });
    const dirty = await treeOf(repo);
    expect(
      await patchSnapshots(repo.root, clean, dirty, { env: repo.env, maxBytes: 1000 }),
    ).toEqual({
      text: "",
      omitted: [
        { path: "a.key", reason: "stand-in" },
        { path: "new.key", reason: "stand-in" },
      ],
    });
    expect(repo.git("cat-file", "--batch-all-objects", "--batch")).not.toMatch(
      /plaintext|swordfish/,
    );
    expect(await restoreTo(repo, clean)).toEqual({ "a.key": "filtered" });
    repo.write({ "a.key": "swordfish\n" });
    expect(await treeOf(repo)).toBe(clean);
  });

  test("gets a stand-in that needs no cache, and that differs between repositories", async () => {
    const first = encrypt(useRepository());
    const second = encrypt(sibling(first, "second"));
    const standIn = async (repo: Repository, cache = {}) => {
      repo.write({ "a.key": "1234\n" });
      return repo.git("show", `${await treeOf(repo, cache)}:a.key`);
    };
    const text = await standIn(first);
    first.commit({ "a.key": "committed\n" });
    first.git("gc", "--quiet");
    expect(await standIn(first, { cacheDir: undefined })).toBe(text);
    expect(await standIn(second)).not.toBe(text);
  });
});

describe.skipIf(!findProgram("git-lfs"))("a file under Git LFS", () => {
  const original = randomBytes(5000);
  function useLfs() {
    const repo = useRepository();
    repo.sh("git lfs install --local; git lfs track '*.bin'");
    repo.commit({ "a.bin": original });
    return repo;
  }

  test("keeps its pointer when clean or only touched, with no cache", async () => {
    const repo = useLfs();
    const { tree, headTree } = await snapshot(repo, { cacheDir: undefined });
    repo.sh("touch a.bin");
    expect([tree, await treeOf(repo, { cacheDir: undefined })]).toEqual([headTree, headTree]);
  });

  test("becomes the pointer that git-lfs would commit, and adds nothing to the LFS store", async () => {
    const repo = useLfs();
    const pointer = `${repo.git("show", "HEAD:a.bin")}\n`;
    repo.write({
      "a.bin": randomBytes(9_000_000),
      "new.bin": "n",
      "empty.bin": "",
      "pointer.bin": pointer,
    });
    repo.sh("chmod +x new.bin; ln -s a.bin link.bin");
    const [stored, size] = [repo.sh("find .git/lfs -type f"), kibibytesIn(repo, ".git")];
    const { tree, headTree } = await snapshot(repo);
    expect(repo.sh("find .git/lfs -type f")).toBe(stored);
    expect(kibibytesIn(repo, ".git") - size).toBeLessThan(100);
    expect(repo.sh("git add -A; git write-tree")).toBe(tree);
    const { omitted } = await patchSnapshots(repo.root, headTree, tree, {
      env: repo.env,
      maxBytes: 1000,
    });
    expect(omitted).toEqual(
      ["a.bin", "new.bin", "pointer.bin"].map((path) => ({ path, reason: "lfs-pointer" })),
    );
  });

  test("is restored from the local store, unless the object there is damaged or absent", async () => {
    const repo = useLfs();
    const clean = await treeOf(repo);
    repo.write({ "a.bin": "edited" });
    const edited = await treeOf(repo);
    expect(await changesOf(repo, clean, edited)).toEqual(["modified a.bin"]);
    expect(await restoreTo(repo, clean)).toEqual({});
    expect(readFileSync(repo.path("a.bin"))).toEqual(original);
    expect(await restoreTo(repo, edited)).toEqual({ "a.bin": "lfs-object-missing" });
    repo.sh(
      "echo x > a.bin; for object in .git/lfs/objects/*/*/*; do chmod u+w $object; echo x > $object; done",
    );
    expect(await restoreTo(repo, clean)).toEqual({ "a.bin": "lfs-object-missing" });
  });
});
