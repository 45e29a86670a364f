import { byPath } from "@codex-cc/git-snapshot/internal/snapshots";
import { groupBy } from "../group.ts";
import { cutIntoPieces } from "./pieces.ts";
import { type Fill, splitIntoRuns, totalBytes } from "./runs.ts";

/** The diff in one part: about 50,000 tokens, which leaves the model room to read around it. */
export const PART_BYTES = 200_000;

/** A file's patch, or a piece of one that is larger than a part. */
export interface Patch {
  path: string;
  text: string;
  bytes: number;
}

/** Shares patches out among at most `maxParts` parts. The largest files that do not fit are in none. */
export function packParts(files: Patch[], maxParts: number): Patch[][] {
  const byFolder = (kept: Patch[]) => shareOut(groupByFolder(cutLarge(kept, "even"), 0));
  const all = byFolder(files);
  if (all.length <= maxParts) return all;

  // Leaving a file unread is worse than taking a folder apart.
  const smallestFirst = files.toSorted((a, b) => a.bytes - b.bytes);
  const pieces = smallestFirst.map((file) => cutLarge([file], "full"));
  const tightly = (count: number) =>
    shareOut(
      pieces
        .slice(0, count)
        .flat()
        .map((piece) => [piece]),
    );
  const count = findLargestCount(files.length, (each) => tightly(each).length <= maxParts);
  const kept = byFolder(smallestFirst.slice(0, count).sort(byPath));
  return kept.length <= maxParts ? kept : tightly(count);
}

function cutLarge(files: Patch[], fill: Fill): Patch[] {
  return files.flatMap(({ path, text: whole }) =>
    cutIntoPieces(whole, PART_BYTES, fill).map((text) => ({
      path,
      text,
      bytes: Buffer.byteLength(text),
    })),
  );
}

/** Each group fits a part. It is a whole folder where that fits, and else a run of a folder's own files. */
function groupByFolder(patches: Patch[], depth: number): Patch[][] {
  if (totalBytes(patches) <= PART_BYTES) return patches.length > 0 ? [patches] : [];
  const subfolders = groupBy(patches, ({ path }) => path.split("/").slice(0, -1)[depth]);
  return [...subfolders].flatMap(([subfolder, members]) =>
    subfolder === undefined
      ? splitIntoRuns(members, PART_BYTES, "even")
      : groupByFolder(members, depth + 1),
  );
}

/** Puts each group, largest first, into the emptiest part, and uses more parts until all fit. */
function shareOut(groups: Patch[][]): Patch[][] {
  const largestFirst = groups
    .map((patches) => ({ patches, bytes: totalBytes(patches) }))
    .sort((a, b) => b.bytes - a.bytes);
  for (let count = Math.ceil(totalBytes(largestFirst) / PART_BYTES); ;) {
    const parts = Array.from({ length: count }, () => ({ groups: [] as Patch[][], bytes: 0 }));
    let overflow = 0;
    for (const { patches, bytes } of largestFirst) {
      const emptiest = parts.reduce((least, part) => (part.bytes < least.bytes ? part : least));
      if (emptiest.bytes + bytes > PART_BYTES) {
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
    count += Math.ceil(overflow / PART_BYTES);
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
