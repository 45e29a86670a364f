import { posix } from "node:path";
import {
  byPath,
  findAttributes,
  listFileChanges,
  readPatches,
  versionOf,
} from "@codex-cc/git-snapshot/internal";
import {
  type ChangedFile,
  isLockfile,
  MAX_LOCKFILE_BYTES,
  type Versions,
} from "./plan/left-out.ts";
import { PART_BYTES } from "./plan/pack.ts";
import type { DiffTarget } from "./target.ts";

const MARKS = { "linguist-generated": "generated", "linguist-vendored": "vendored" } as const;

/** Returns every changed file, with its patch if there is any chance of sending it. */
export async function gatherPatches(
  { root, base, head, rulesCommit = base }: DiffTarget,
  maxParts: number,
  signal: AbortSignal,
): Promise<(ChangedFile & Versions)[]> {
  const changes = await listFileChanges(root, base, head, { signal });
  // The marks are from before the change, and edits to them are reviewed, so it cannot excuse itself.
  const paths = changes
    .map(({ path }) => path)
    .filter((path) => posix.basename(path) !== ".gitattributes");
  const names = Object.keys(MARKS) as (keyof typeof MARKS)[];
  const marks = await findAttributes(root, rulesCommit, { paths, names }, { signal });

  // Lockfiles have room of their own, so that one which will be skipped crowds nothing out.
  const unmarked = changes.filter(({ path }) => !marks.has(path));
  const lockfiles = unmarked.filter(({ path }) => isLockfile(path));
  const others = unmarked.filter(({ path }) => !isLockfile(path));
  const files: ChangedFile[] = [
    ...[...marks].map(([path, name]) => ({ path, kind: MARKS[name] })),
    ...(await readPatches(root, lockfiles, {
      maxBytes: lockfiles.length * MAX_LOCKFILE_BYTES,
      signal,
    })),
    ...(await readPatches(root, others, { maxBytes: maxParts * PART_BYTES, signal })),
  ];
  const sides = new Map(changes.map((change) => [change.path, change]));
  return files.sort(byPath).map((file) => {
    const { before, after } = sides.get(file.path) ?? {};
    return { ...file, before: versionOf(before), after: versionOf(after) };
  });
}
