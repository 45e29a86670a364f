import { CONCURRENCY } from "./limits.ts";

/** Like `Promise.all`, but nothing is still running when it rejects, so clean-up is safe. */
export async function awaitAll<const Tasks extends readonly unknown[]>(
  tasks: Tasks,
): Promise<{ -readonly [Index in keyof Tasks]: Awaited<Tasks[Index]> }> {
  await Promise.allSettled(tasks);
  return Promise.all(tasks);
}

/** Maps a few items at a time, keeping their order. */
export async function mapBounded<Item, Result>(
  items: Item[],
  map: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const queue = items.entries();
  const work = async () => {
    for (const [at, item] of queue) results[at] = await map(item);
  };
  await awaitAll(Array.from({ length: CONCURRENCY }, work));
  return results;
}
