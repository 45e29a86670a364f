import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import {
  createEnvironment,
  type Files,
  findProgram,
  Repository,
  writeFiles,
} from "@codex-cc/testkit";
import { useScratch } from "@codex-cc/testkit/vitest";
import { vi } from "vitest";
import {
  applyRestore,
  diffSnapshots,
  planRestore,
  type SnapshotOptions,
  takeSnapshot,
} from "../../src/index.ts";

export const BASE = { f: "aaa\n", "in/i": "i\n", "out/o": "o\n" };

export function useRepository(files: Files = BASE) {
  const scratch = useScratch();
  return Repository.create(join(scratch, "project"), createEnvironment(scratch), files);
}

/** A path in the repository's scratch folder, outside its working tree. */
export function beside(repo: Repository, name: string) {
  return join(repo.env.HOME, "..", name);
}

export function sibling(repo: Repository, name: string, files: Files = {}) {
  return Repository.create(beside(repo, name), repo.env, files);
}

export function cloneOf(repo: Repository, ...flags: string[]) {
  repo.git("config", "uploadpack.allowFilter", "true");
  repo.git("clone", "--quiet", ...flags, `file://${repo.root}`, beside(repo, "clone"));
  return new Repository(beside(repo, "clone"), repo.env);
}

/** Takes a snapshot with the repository's cache, and fails if there is none. */
export async function snapshot(repo: Repository, options: SnapshotOptions = {}) {
  const result = await takeSnapshot(repo.root, {
    env: repo.env,
    cacheDir: beside(repo, "cache"),
    ...options,
  });
  if (result.kind !== "tree") throw new Error(result.message);
  return result;
}

export async function treeOf(repo: Repository, options?: SnapshotOptions) {
  return (await snapshot(repo, options)).tree;
}

/** Snapshots as if every file were old enough for the result to be cached. */
export async function settledTreeOf(repo: Repository, options?: SnapshotOptions) {
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 10_000);
  return treeOf(repo, options).finally(() => clock.mockRestore());
}

/** What Git itself reads from a tree: each path's trimmed text. */
export function contentsOf(repo: Repository, tree: string) {
  const records = repo.git("ls-tree", "-r", "-z", tree).split("\0").slice(0, -1);
  return Object.fromEntries(
    records.map((record) => {
      const [, mode, id, path] = /^(\d+) \w+ (\w+)\t(.*)$/s.exec(record)!;
      if (mode === "160000") return [path, "(gitlink)"];
      return [path, (mode === "120000" ? "-> " : "") + repo.git("cat-file", "blob", id!)];
    }),
  ) as Record<string, string>;
}

export async function changesOf(repo: Repository, from: string, to: string) {
  const changes = await diffSnapshots(repo.root, from, to, { env: repo.env });
  return changes.map(({ status, path }) => `${status} ${path}`);
}

/** Undoes everything since `tree`, and returns the reason for each path that was skipped. */
export async function restoreTo(repo: Repository, tree: string, options?: SnapshotOptions) {
  const changes = await diffSnapshots(repo.root, tree, await treeOf(repo, options), {
    env: repo.env,
  });
  const plan = await planRestore(
    repo.root,
    tree,
    changes.map(({ path }) => path),
    { env: repo.env },
  );
  const { skipped } = await applyRestore(repo.root, plan.files);
  return Object.fromEntries(
    [...plan.skipped, ...skipped].map(({ path, reason }) => [path, reason]),
  );
}

export function script(repo: Repository, name: string, body: string) {
  writeFiles(beside(repo, "."), { [name]: `#!/bin/sh\n${body}\n` });
  chmodSync(beside(repo, name), 0o755);
  return beside(repo, name);
}

/** An environment whose `git` runs some shell before it becomes the real one. */
export function wrapGit(repo: Repository, before: string) {
  script(repo, "wrapper/git", `${before}\nexec "${findProgram("git")}" "$@"`);
  return { ...repo.env, PATH: beside(repo, "wrapper") + delimiter + repo.env.PATH };
}

export function gitIsAtLeast(minor: number) {
  const version = new Repository("/", { HOME: "/", TMPDIR: "/", PATH: process.env.PATH! }).git(
    "version",
  );
  return Number(/2\.(\d+)/.exec(version)?.[1] ?? Infinity) >= minor;
}
