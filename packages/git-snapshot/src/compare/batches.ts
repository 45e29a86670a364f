import { BATCH_BYTES } from "../limits.ts";

/** Groups items, in order, into batches of at most `BATCH_BYTES`. A larger item is alone in its batch. */
export function inBatches<Item>(items: Item[], sizeOf: (item: Item) => number): Item[][] {
  const batches: Item[][] = [];
  let used = Infinity;
  for (const item of items) {
    used += sizeOf(item);
    if (used > BATCH_BYTES) {
      batches.push([]);
      used = sizeOf(item);
    }
    batches.at(-1)?.push(item);
  }
  return batches;
}

/** As many of the smallest items as fit into `room` together. */
export function smallestFirst<Item>(
  items: Item[],
  sizeOf: (item: Item) => number,
  room: number,
): Item[] {
  let used = 0;
  return items
    .map((item) => ({ item, size: sizeOf(item) }))
    .sort((a, b) => a.size - b.size)
    .filter(({ size }) => (used += size) <= room)
    .map(({ item }) => item);
}
