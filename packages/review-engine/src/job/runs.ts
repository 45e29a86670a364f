/** `even` makes runs of about one size. `full` fills each one, which wastes the least room. */
export type Fill = "even" | "full";

export interface Sized {
  bytes: number;
}

/** Splits a list, in order, into runs of at most `maxBytes`. No item may be larger than that. */
export function splitIntoRuns<Item extends Sized>(
  items: Item[],
  maxBytes: number,
  fill: Fill,
): Item[][] {
  const share = shareOf(totalBytes(items), maxBytes, fill);
  const runs: Item[][] = [];
  let used = Infinity;
  for (const item of items) {
    if (used >= share || used + item.bytes > maxBytes) {
      runs.push([]);
      used = 0;
    }
    runs.at(-1)?.push(item);
    used += item.bytes;
  }
  return runs;
}

/** The size to aim for, when `bytes` are split into runs of at most `maxBytes`. */
export function shareOf(bytes: number, maxBytes: number, fill: Fill): number {
  return fill === "full" ? maxBytes : Math.ceil(bytes / Math.ceil(bytes / maxBytes));
}

export function totalBytes(items: Sized[]): number {
  return items.reduce((sum, { bytes }) => sum + bytes, 0);
}
