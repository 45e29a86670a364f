import { posix } from "node:path";
import {
  byPath,
  findAttributes,
  type FileChange,
  readPatches,
  type Version,
  versionOf,
} from "@codex-cc/git-snapshot/internal";
import { type ChangedFile, isLockfile, MAX_LOCKFILE_BYTES } from "./plan/left-out.ts";
import { PART_BYTES } from "./plan/pack.ts";
import type { DiffTarget } from "./target.ts";

const MARKS = { "linguist-generated": "generated", "linguist-vendored": "vendored" } as const;

/** Returns every changed file, with its patch if there is any chance of sending it. */
export async function gatherPatches(
  changes: FileChange[],
  { root, base }: DiffTarget,
  { maxParts, withheld }: { maxParts: number; withheld: Map<string, Version> | undefined },
  signal: AbortSignal,
): Promise<ChangedFile[]> {
  if (changes.length === 0) return [];
  // The marks are from before the change, and edits to them are reviewed, so it cannot excuse itself.
  const paths = changes
    .map(({ path }) => path)
    .filter((path) => posix.basename(path) !== ".gitattributes");
  const names = Object.keys(MARKS) as (keyof typeof MARKS)[];
  const marks = await findAttributes(root, base, { paths, names }, { signal });

  const isWithheld = ({ path, after }: FileChange) => withheld?.get(path) === versionOf(after);
  const unmarked = changes.filter(({ path }) => !marks.has(path));
  const toRead = unmarked.filter((change) => !isWithheld(change));
  // Lockfiles have room of their own, so that one which will be skipped crowds nothing out.
  const lockfiles = toRead.filter(({ path }) => isLockfile(path));
  const others = toRead.filter(({ path }) => !isLockfile(path));
  const files: ChangedFile[] = [
    ...[...marks].map(([path, name]) => ({ path, kind: MARKS[name] })),
    ...unmarked.filter(isWithheld).map(({ path }) => ({ path, kind: "over-budget" as const })),
    ...(await readPatches(root, lockfiles, {
      maxBytes: lockfiles.length * MAX_LOCKFILE_BYTES,
      signal,
    })),
    ...(await readPatches(root, others, { maxBytes: maxParts * PART_BYTES, signal })),
  ];
  return files.sort(byPath);
}
