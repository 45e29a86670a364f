import {
  byPath,
  type FileChange,
  readPatches,
  type Version,
  versionOf,
} from "@codex-cc/git-snapshot/internal/snapshots";
import { findNewlyFiltered, findSkipped } from "./marks.ts";
import { maskPatch } from "./mask.ts";
import { type ChangedFile, isLockfile, type Mark, MAX_LOCKFILE_BYTES } from "./plan/left-out.ts";
import { PART_BYTES } from "./plan/pack.ts";
import type { Terms } from "./policy.ts";
import type { DiffTarget } from "./target.ts";

interface Limits extends Terms {
  editedRules: string[];
  /** Why nothing of a file may be sent, if that is so. */
  findWhyPrivate: (path: string) => Mark | undefined;
  withheld: Map<string, Version> | undefined;
}

/** Returns every changed file, with its patch if there is any chance of sending it. */
export async function gatherPatches(
  changes: FileChange[],
  target: DiffTarget,
  { maxParts, rules, editedRules, withheld, findWhyPrivate }: Limits,
  signal: AbortSignal,
): Promise<ChangedFile[]> {
  if (changes.length === 0) return [];
  const { root } = target;
  const marks = new Map<string, Mark>([
    ...(await findNewlyFiltered(changes, target, editedRules, signal)),
    ...(await findSkipped(changes, target, rules, signal)),
  ]);
  for (const { path } of changes) {
    const mark = findWhyPrivate(path);
    if (mark) marks.set(path, mark);
  }

  const isWithheld = ({ path, after }: FileChange) => withheld?.get(path) === versionOf(after);
  const unmarked = changes.filter(({ path }) => !marks.has(path));
  const toRead = unmarked.filter((change) => !isWithheld(change));
  // Lockfiles have room of their own, so that one which will be skipped crowds nothing out.
  const lockfiles = toRead.filter(({ path }) => isLockfile(path));
  const others = toRead.filter(({ path }) => !isLockfile(path));
  const read = (some: FileChange[], maxBytes: number) =>
    readPatches(root, some, { maxBytes, rewrite: maskPatch, signal });
  const files: ChangedFile[] = [
    ...[...marks].map(([path, kind]) => ({ path, kind })),
    ...unmarked.filter(isWithheld).map(({ path }) => ({ path, kind: "over-budget" as const })),
    ...(await read(lockfiles, lockfiles.length * MAX_LOCKFILE_BYTES)),
    ...(await read(others, maxParts * PART_BYTES)),
  ];
  return files.sort(byPath);
}
