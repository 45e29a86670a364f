export function reorderList(items) {
  return items
    .filter((item) => !item.discontinued && item.onHand < item.minimum)
    .map((item) => ({ sku: item.sku, quantity: item.minimum - item.onHand }));
}
