import {
  byPath,
  type FileChange,
  readPatches,
  type Version,
  versionOf,
} from "@codex-cc/git-snapshot/internal";
import { findNewlyFiltered, findSkipped } from "./marks.ts";
import { type ChangedFile, isLockfile, type Mark, MAX_LOCKFILE_BYTES } from "./plan/left-out.ts";
import { PART_BYTES } from "./plan/pack.ts";
import type { Terms } from "./policy.ts";
import type { DiffTarget } from "./target.ts";

interface Limits extends Terms {
  editedRules: string[];
  isDenied: (path: string) => boolean;
  withheld: Map<string, Version> | undefined;
}

/** Returns every changed file, with its patch if there is any chance of sending it. */
export async function gatherPatches(
  changes: FileChange[],
  target: DiffTarget,
  { maxParts, rules, editedRules, withheld, isDenied }: Limits,
  signal: AbortSignal,
): Promise<ChangedFile[]> {
  if (changes.length === 0) return [];
  const { root } = target;
  const marks = new Map<string, Mark>([
    ...(await findNewlyFiltered(changes, target, editedRules, signal)),
    ...(await findSkipped(changes, target, rules, signal)),
    ...changes.flatMap(({ path }) => (isDenied(path) ? [[path, "denied"] as const] : [])),
  ]);

  const isWithheld = ({ path, after }: FileChange) => withheld?.get(path) === versionOf(after);
  const unmarked = changes.filter(({ path }) => !marks.has(path));
  const toRead = unmarked.filter((change) => !isWithheld(change));
  // Lockfiles have room of their own, so that one which will be skipped crowds nothing out.
  const lockfiles = toRead.filter(({ path }) => isLockfile(path));
  const others = toRead.filter(({ path }) => !isLockfile(path));
  const files: ChangedFile[] = [
    ...[...marks].map(([path, kind]) => ({ path, kind })),
    ...unmarked.filter(isWithheld).map(({ path }) => ({ path, kind: "over-budget" as const })),
    ...(await readPatches(root, lockfiles, {
      maxBytes: lockfiles.length * MAX_LOCKFILE_BYTES,
      signal,
    })),
    ...(await readPatches(root, others, { maxBytes: maxParts * PART_BYTES, signal })),
  ];
  return files.sort(byPath);
}
