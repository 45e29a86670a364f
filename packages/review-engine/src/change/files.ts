import type { Range } from "@codex-cc/git-snapshot/internal/history";
import {
  applyChange,
  byPath,
  type FileChange,
  findVersionsInTree,
  listVersionChanges,
  pairRenames,
  type VersionChange,
  versionOf,
} from "@codex-cc/git-snapshot/internal/snapshots";
import pLimit from "p-limit";
import type { DiffTarget } from "../target.ts";
import { isChanged } from "./edits.ts";

/**
 * One file of the work under review. `to` is its present version. `from` is its *origin*: the base's
 * version, with the changes of others that the work builds on.
 */
export interface WorkFile extends VersionChange {
  /** Others' changes that the origin lacks, because they conflict with it or sit among own lines. */
  unmerged: VersionChange[];
}

/**
 * Lists the files of `diff`, which leads from the target's base to its head, those that the `included`
 * commits of others change, and `morePaths`. A renamed file is listed once, under its new path.
 */
export async function listWorkFiles(
  { root, head }: DiffTarget,
  { diff, included, morePaths }: { diff: FileChange[]; included: Range[]; morePaths: string[] },
  signal: AbortSignal,
): Promise<WorkFile[]> {
  const files = new Map<string, WorkFile>(
    diff.map(({ path, before, after }) => [
      path,
      { path, from: versionOf(before), to: versionOf(after), unmerged: [] },
    ]),
  );
  const others = await listChanges(root, included, signal);
  const unchanged = [...others.flatMap(namesOf), ...morePaths].filter((path) => !files.has(path));
  if (unchanged.length > 0)
    for (const [path, to] of await findVersionsInTree(root, head, unchanged, { signal }))
      files.set(path, { path, from: to, to, unmerged: [] });

  for (const change of others) {
    const [file, old] = [files.get(change.path), files.get(change.renamed_from ?? "")];
    if (!file) continue;
    if (old) [file.from, old.from] = [old.from ?? file.from, null];
    const merged = await applyChange(root, change, file.from, { signal });
    // A conflict could bring own lines into the origin, and they would never be sent.
    const isClean = merged !== undefined && !merged.hasConflict;
    // A change that leaves the origin as it is acts on own lines. So does the rename of a file that it lacks.
    const actsOnOrigin = old ? file.from !== null : merged?.version !== file.from;
    if (isClean && actsOnOrigin) file.from = merged.version;
    else file.unmerged.push(change);
  }
  const all = [...files.values()].sort(byPath);
  await moveUnmerged(root, all, signal);
  return pairRenames(root, all, { signal });
}

/** Where the work has since renamed a file, others' unmerged changes to it go to its new name. */
async function moveUnmerged(root: string, files: WorkFile[], signal: AbortSignal): Promise<void> {
  const gone = files.flatMap((file) => {
    const from = file.to === null && file.unmerged.at(-1)?.to;
    return from ? { ...file, from } : [];
  });
  const present = files.flatMap((file) =>
    file.to && isChanged(file) ? { ...file, from: null } : [],
  );
  for (const { renamed_from, unmerged } of await pairRenames(root, [...gone, ...present], {
    signal,
  })) {
    const old = gone.find(({ path }) => path === renamed_from);
    if (old) unmerged.unshift(...old.unmerged.splice(0));
  }
}

/** What each range changes, in their order. With `paths`, only the changes to those. */
export async function listChanges(
  root: string,
  ranges: Range[],
  signal: AbortSignal,
  paths?: Set<string>,
): Promise<(VersionChange & { isInSubmodule: boolean })[]> {
  const lists = await pLimit(4).map(ranges, async (range) => {
    const all = await listVersionChanges(root, range, { signal });
    return pairRenames(
      root,
      all.filter(({ path }) => paths?.has(path) ?? true),
      { signal },
    );
  });
  return lists.flat();
}

export function namesOf({
  path,
  renamed_from,
}: Pick<VersionChange, "path" | "renamed_from">): string[] {
  return renamed_from === undefined ? [path] : [path, renamed_from];
}
