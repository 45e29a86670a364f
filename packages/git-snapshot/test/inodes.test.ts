import { lstatSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { listInodes } from "../src/index.ts";
import { useRepository } from "./support/repositories.ts";

test("listInodes gives each tracked file's inode, whatever its name and wherever it has gone", async () => {
  const names = ["plain", "dir/é x", "line\nbreak", "  dev: 1\tino: 2\n"];
  const repo = useRepository(Object.fromEntries(names.map((name) => [name, "text\n"])));
  const inodeOf = (path: string) =>
    Number(BigInt.asUintN(32, lstatSync(join(repo.root, path), { bigint: true }).ino));
  const expected = new Map(names.map((name) => [name, inodeOf(name)]));
  renameSync(join(repo.root, "plain"), join(repo.root, "moved"));
  expect(await listInodes(repo.root, { env: repo.env })).toEqual(expected);
});

test("an entry that Git has never seen on disk has none", async () => {
  const repo = useRepository({ f: "text\n" });
  repo.git("update-index", "--add", "--cacheinfo", `100644,${repo.git("rev-parse", "@:f")},unseen`);
  expect([...(await listInodes(repo.root, { env: repo.env })).keys()]).toEqual(["f"]);
});
