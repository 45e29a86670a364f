import {
  describeVersionChanges,
  type FileChange,
  readPatches,
  type VersionChange,
  versionOf,
} from "@codex-cc/git-snapshot/internal/snapshots";
import { groupBy } from "../group.ts";
import { hideEdits, listEdits } from "./edits.ts";
import { type ChangedFile, isLockfile, MAX_LOCKFILE_BYTES } from "./left-out.ts";
import { maskPatch } from "./mask.ts";

/** A diff to send, and the keys of the edits to leave out of it. */
export interface Diff extends VersionChange {
  hidden: Set<string>;
}

/** Returns the masked patch of each file that has a diff, and the keys of the edits that it shows. */
export async function readMaskedPatches(
  root: string,
  diffs: { diff: Diff; sides: FileChange }[],
  maxBytes: number,
  signal: AbortSignal,
): Promise<ChangedFile[]> {
  const read = async (some: typeof diffs, room: number): Promise<ChangedFile[]> => {
    const keys: string[][] = [];
    const patches = await readPatches(
      root,
      some.map(({ sides }) => sides),
      {
        maxBytes: room,
        signal,
        rewrite({ at, ...file }) {
          const diff = some[at]?.diff;
          if (!diff) return "";
          keys[at] = listEdits(diff, file).flatMap(({ key }) => (diff.hidden.has(key) ? [] : key));
          return maskPatch({ ...file, patch: hideEdits(file, diff.hidden) });
        },
      },
    );
    return patches.map((patch, at) => ({ ...patch, keys: keys[at] ?? [] }));
  };
  // Lockfiles have room of their own, so that one which will be skipped crowds nothing out.
  const lockfiles = diffs.filter(({ diff }) => isLockfile(diff.path));
  const others = diffs.filter(({ diff }) => !isLockfile(diff.path));
  const all = [
    ...(await read(lockfiles, lockfiles.length * MAX_LOCKFILE_BYTES)),
    ...(await read(others, maxBytes)),
  ];
  return [...groupBy(all, ({ path }) => path).values()].map((own) => own.reduce(joinPatches));
}

/** A file has a second diff when it undoes lines of others. It is sent only if both can be. */
function joinPatches(first: ChangedFile, second: ChangedFile): ChangedFile {
  if (first.kind !== "text") return first;
  if (second.kind !== "text") return second;
  return { ...first, text: first.text + second.text, keys: [...first.keys, ...second.keys] };
}

/** Looks up both sides of each diff. Those that `known` has already need no process. */
export async function describeDiffs(
  root: string,
  diffs: Diff[],
  known: FileChange[],
  signal: AbortSignal,
): Promise<{ diff: Diff; sides: FileChange }[]> {
  const knownByPath = new Map(known.map((sides) => [sides.path, sides]));
  const findKnown = ({ path, renamed_from, from }: Diff) => {
    const sides = knownByPath.get(path);
    return renamed_from === undefined && versionOf(sides?.before) === from ? sides : undefined;
  };
  const unknown = diffs.filter((diff) => !findKnown(diff));
  const described = await describeVersionChanges(root, unknown, { signal });
  const found = new Map(unknown.map((diff, at) => [diff, described[at]]));
  return diffs.flatMap((diff) => {
    const sides = findKnown(diff) ?? found.get(diff);
    return sides ? { diff, sides } : [];
  });
}
