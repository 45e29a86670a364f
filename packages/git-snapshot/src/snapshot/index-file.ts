import { GITLINK } from "../git/objects.ts";
import { type Git, gitText, joinRecords, runGit } from "../git/run.ts";
import type { TreeEntry } from "../git/trees.ts";

/** The entries of an index whose changes `git status` may not report. */
export interface UnusualEntries {
  assumeUnchanged: string[];
  skipWorktree: string[];
  gitlinks: { path: string; id: string }[];
}

export interface IndexEdit {
  path: string;
  /** Null removes the path. */
  entry: { mode: string; id: string } | null;
}

export async function listUnusualEntries(git: Git): Promise<UnusualEntries> {
  const listing = await gitText(git, ["ls-files", "-z", "-v", "--stage", "--sparse"]);
  const unusual: UnusualEntries = { assumeUnchanged: [], skipWorktree: [], gitlinks: [] };
  // Nearly all entries are ordinary, and the look-ahead passes over those without allocating.
  const unusualEntry = /\0(?!H 1[02])(\w) (\d+) (\w+) \d\t([^\0]+)/g;
  for (const [, tag = "", mode, id = "", path = ""] of `\0${listing}`.matchAll(unusualEntry)) {
    if (tag === tag.toLowerCase()) unusual.assumeUnchanged.push(path);
    if (tag.toUpperCase() === "S") unusual.skipWorktree.push(path);
    // A conflict lists a path up to three times.
    if (mode === GITLINK && unusual.gitlinks.at(-1)?.path !== path)
      unusual.gitlinks.push({ path, id });
  }
  return unusual;
}

export async function listIndex(git: Git): Promise<TreeEntry[]> {
  const listing = await gitText(git, ["ls-files", "-z", "--stage"]);
  return [...listing.matchAll(/(\d+) (\w+) \d\t([^\0]+)\0/g)].map(
    ([, mode = "", id = "", path = ""]) => ({ path, mode, id }),
  );
}

/** Sets or removes entries, and returns Git's warnings. */
export async function editIndex(git: Git, edits: IndexEdit[], idLength: number): Promise<string[]> {
  if (edits.length === 0) return [];
  const removal = { mode: "0", id: "0".repeat(idLength) };
  const records = edits.map(({ path, entry }) => {
    const { mode, id } = entry ?? removal;
    return `${mode} ${id}\t${path}`;
  });
  const args = ["update-index", "-z", "--add", "--replace", "--index-info"];
  return (await runGit(git, args, { input: joinRecords(records) })).warnings;
}

/** Runs `update-index` on paths, and returns Git's warnings. */
export async function updatePaths(git: Git, flags: string[], paths: string[]): Promise<string[]> {
  if (paths.length === 0) return [];
  const args = ["update-index", "-z", ...flags, "--stdin"];
  return (await runGit(git, args, { input: joinRecords(paths) })).warnings;
}
