import { byPath } from "@codex-cc/git-snapshot/internal/snapshots";
import { isData } from "../change/file-types.ts";
import { groupBy } from "../group.ts";
import { cutIntoPieces } from "./pieces.ts";
import { type Fill, splitIntoRuns, totalBytes } from "./runs.ts";

/** The diff in one part: about 50,000 tokens, which leaves the model room to read around it. */
export const PART_BYTES = 200_000;
export const MIN_PART_BYTES = 6000;

/** What Codex puts before every prompt: its instructions and tools. */
export const CODEX_OWN_BYTES = { "built-in": 25_000, structured: 45_000 };
export const BYTES_PER_TOKEN = 4;

/** A file's patch, or a piece of one that is larger than a part. */
export interface Patch {
  path: string;
  text: string;
  bytes: number;
}

/** The diff gets a third of the window's room. The rest is for the request, and for what the reviewer reads. */
export function partBytesFor(windowTokens: number = Infinity): number {
  const room = windowTokens * BYTES_PER_TOKEN - CODEX_OWN_BYTES.structured;
  return Math.min(Math.max(Math.floor(room / 3), MIN_PART_BYTES), PART_BYTES);
}

/** Shares patches out among at most `maxParts` parts. Data is left out before source, and of each the largest files. */
export function packParts(files: Patch[], maxParts: number, size: number): Patch[][] {
  const byFolder = (kept: Patch[]) =>
    shareOut(groupByFolder(cutLarge(kept, size, "even"), size, 0), size);
  const all = byFolder(files);
  if (all.length <= maxParts) return all;

  // Leaving a file unread is worse than taking a folder apart.
  const pieces = new Map(files.map((file) => [file, cutLarge([file], size, "full")]));
  const tightly = (kept: Patch[]) =>
    shareOut(
      kept.flatMap((file) => pieces.get(file) ?? []).map((piece) => [piece]),
      size,
    );
  let kept: Patch[] = [];
  for (const takesData of [false, true]) {
    const smallestFirst = files
      .filter(({ path }) => isData(path) === takesData)
      .sort((a, b) => a.bytes - b.bytes);
    const withFirst = (count: number) => [...kept, ...smallestFirst.slice(0, count)];
    const fits = (count: number) => tightly(withFirst(count)).length <= maxParts;
    kept = withFirst(findLargestCount(smallestFirst.length, fits));
  }
  const together = byFolder(kept.toSorted(byPath));
  return together.length <= maxParts ? together : tightly(kept);
}

function cutLarge(files: Patch[], size: number, fill: Fill): Patch[] {
  return files.flatMap(({ path, text: whole }) =>
    cutIntoPieces(whole, size, fill).map((text) => ({
      path,
      text,
      bytes: Buffer.byteLength(text),
    })),
  );
}

/** Each group fits a part. It is a whole folder where that fits, and else a run of a folder's own files. */
function groupByFolder(patches: Patch[], size: number, depth: number): Patch[][] {
  if (totalBytes(patches) <= size) return patches.length > 0 ? [patches] : [];
  const subfolders = groupBy(patches, ({ path }) => path.split("/").slice(0, -1)[depth]);
  return [...subfolders].flatMap(([subfolder, members]) =>
    subfolder === undefined
      ? splitIntoRuns(members, size, "even")
      : groupByFolder(members, size, depth + 1),
  );
}

/** Puts each group, largest first, into the emptiest part, and uses more parts until all fit. */
function shareOut(groups: Patch[][], size: number): Patch[][] {
  const largestFirst = groups
    .map((patches) => ({ patches, bytes: totalBytes(patches) }))
    .sort((a, b) => b.bytes - a.bytes);
  for (let count = Math.ceil(totalBytes(largestFirst) / size); ;) {
    const parts = Array.from({ length: count }, () => ({ groups: [] as Patch[][], bytes: 0 }));
    let overflow = 0;
    for (const { patches, bytes } of largestFirst) {
      const emptiest = parts.reduce((least, part) => (part.bytes < least.bytes ? part : least));
      if (emptiest.bytes > 0 && emptiest.bytes + bytes > size) {
        overflow += bytes;
      } else {
        emptiest.groups.push(patches);
        emptiest.bytes += bytes;
      }
    }
    if (overflow === 0)
      return inPathOrder(
        parts.map((part) => part.groups.flat()),
        groups.flat(),
      );
    count += Math.ceil(overflow / size);
  }
}

/** A file's pieces keep the order that they have in `all`. */
function inPathOrder(parts: Patch[][], all: Patch[]): Patch[][] {
  const partOf = new Map(parts.flatMap((part) => part.map((patch) => [patch, part])));
  return [...groupBy(all.toSorted(byPath), (patch) => partOf.get(patch)).values()];
}

/** A binary search from 0, which always fits, to `most`. */
function findLargestCount(most: number, fits: (count: number) => boolean): number {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
