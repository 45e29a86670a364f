import { realpathSync } from "node:fs";
import { awaitAll } from "../concurrency.ts";
import { GitSnapshotError } from "../errors.ts";
import { hasEscapedBytes } from "../paths.ts";
import type { Variables } from "./environment.ts";
import { emptyTree } from "./objects.ts";
import { configure, type Git, gitText, joinRecords, runGit, splitRecords } from "./run.ts";
import { assertSupportedVersion } from "./version.ts";

export interface Location {
  root: string;
  indexFile: string;
  /** The `.git` folder that all worktrees share. */
  commonDir: string;
  head: string | null;
  headTree: string;
}

export interface Repository extends Location {
  /** Runs at the root, with every program that the configuration names switched off. */
  git: Git;
  settings: Map<string, string>;
  /** The names of the configured filter drivers. */
  filters: Set<string>;
}

/** Needed before any command that reads working files or writes an index. */
export async function openRepository(git: Git): Promise<Repository> {
  const [location, settings] = await awaitAll([locateRepository(git), readSettings(git)]);
  const filters = namesIn(settings, "filter");
  const disablingConfig: Variables = {};
  for (const name of filters) {
    for (const program of ["clean", "smudge", "process"])
      disablingConfig[`filter.${name}.${program}`] = "";
    disablingConfig[`filter.${name}.required`] = "false";
  }
  for (const name of namesIn(settings, "hook")) disablingConfig[`hook.${name}.enabled`] = "false";
  if (Object.keys(disablingConfig).some(hasEscapedBytes)) {
    const message = `A filter or hook of ${location.root} cannot be switched off, because its name is not UTF-8. Rename it.`;
    throw new GitSnapshotError("git-failed", message);
  }
  const guarded = configure({ ...git, cwd: location.root }, {}, disablingConfig);
  return { ...location, git: guarded, settings, filters };
}

export async function locateRepository(git: Git): Promise<Location> {
  // A path may hold line breaks, so the object format is printed after each one to mark its end.
  const paths = [["--show-toplevel"], ["--git-path", "index"], ["--git-common-dir"]];
  const text = await gitText(git, [
    "rev-parse",
    "--path-format=absolute",
    ...paths.flatMap((option) => [...option, "--show-object-format"]),
    // This drops the last two arguments, instead of failing, when there is no commit yet.
    "--revs-only",
    "HEAD",
    "HEAD^{tree}",
  ]);
  const [, root, format, indexFile, commonDir, head, headTree] =
    /^(.+?)\n(sha1|sha256)\n(.+?)\n\2\n(.+?)\n\2(?:\n(\w+)\n(\w+))?$/s.exec(text) ?? [];
  if (root === undefined || indexFile === undefined || commonDir === undefined) {
    await assertSupportedVersion(git);
    const message = `Git cannot read HEAD in ${git.cwd}. Run "git fsck" there.`;
    throw new GitSnapshotError("git-failed", message);
  }
  return {
    root: realpathSync.native(root),
    indexFile,
    commonDir,
    head: head ?? null,
    headTree: headTree ?? emptyTree(format === "sha1" ? 40 : 64),
  };
}

export function isEnabled({ settings }: Repository, key: string, byDefault: boolean): boolean {
  const value = settings.get(key);
  return value === undefined ? byDefault : !/^(false|no|off|0|)$/i.test(value);
}

/** Maps each path that is under a configured filter to that filter's name. */
export async function findFilters(
  { git, filters }: Repository,
  paths: string[],
): Promise<Map<string, string>> {
  const found = new Map<string, string>();
  if (filters.size === 0 || paths.length === 0) return found;
  const args = ["check-attr", "-z", "--stdin", "filter"];
  const fields = splitRecords((await runGit(git, args, { input: joinRecords(paths) })).stdout);
  for (let at = 0; at < fields.length; at += 3) {
    const [path = "", , name = ""] = fields.slice(at, at + 3);
    if (filters.has(name)) found.set(path, name);
  }
  return found;
}

async function readSettings(git: Git): Promise<Map<string, string>> {
  const args = ["config", "-z", "--get-regexp", "^(core|filter|hook|lfs)\\."];
  const { stdout } = await runGit(git, args, { allowedExitCode: 1 });
  return new Map(
    splitRecords(stdout).map((record) => {
      const [key = "", ...value] = record.split("\n");
      return [key, value.length === 0 ? "true" : value.join("\n")];
    }),
  );
}

/** The distinct middle parts of the `section.name.key` settings. */
function namesIn(settings: Map<string, string>, section: string): Set<string> {
  const pattern = new RegExp(`^${section}\\.(.*)\\.[^.]+$`, "s");
  return new Set([...settings.keys()].flatMap((key) => pattern.exec(key)?.[1] ?? []));
}
