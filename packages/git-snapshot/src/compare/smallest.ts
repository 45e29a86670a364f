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
