import {
  type ComparedFile,
  describeVersionChanges,
  type FileChange,
  readPatches,
  type VersionChange,
  versionOf,
} from "@codex-cc/git-snapshot/internal/snapshots";
import { groupBy } from "../group.ts";
import { listEdits } from "./edits.ts";
import { isData, isFreeForm, isSource } from "./file-types.ts";
import { namesOf } from "./files.ts";
import { type ChangedFile, isLockfile, MAX_LOCKFILE_BYTES } from "./left-out.ts";
import { showPatch } from "./show.ts";

/** A file that is longer than all parts together may be mostly a picture. This bounds the time spent on finding out. */
const MAX_BYTES_TO_SHORTEN = 32 * 1024 * 1024;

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
  const read = async (some: typeof diffs, room: number, maxBytesToShorten: number) => {
    const keys: string[][] = [];
    const rewrite = async (file: ComparedFile, at: number) => {
      const diff = some[at]?.diff;
      if (!diff) return undefined;
      const { hidden } = diff;
      const ignoresIndentation = namesOf(diff).every(isFreeForm);
      const text = await showPatch(file, { hidden, ignoresIndentation, maxBytes: room });
      if (text) keys[at] = listEdits(diff, file).flatMap(({ key }) => (hidden.has(key) ? [] : key));
      return text;
    };
    const changes = some.map(({ sides }) => sides);
    const options = { maxBytes: room, maxBytesToShorten, isSource, rewrite, signal };
    const patches = await readPatches(root, changes, options);
    return patches.map((patch, at): ChangedFile => ({ ...patch, keys: keys[at] ?? [] }));
  };
  // Lockfiles and data have room of their own, so that they crowd no source out.
  const kinds = groupBy(diffs, ({ diff: { path } }) =>
    isLockfile(path) ? "lockfile" : isData(path) ? "data" : "source",
  );
  const all: ChangedFile[] = [];
  for (const [kind, some] of kinds)
    all.push(
      ...(kind === "lockfile"
        ? await read(some, some.length * MAX_LOCKFILE_BYTES, 0)
        : await read(some, maxBytes, MAX_BYTES_TO_SHORTEN)),
    );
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
