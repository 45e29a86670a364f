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
