export function reorderList(items) {
  return items
    .filter((item) => item.onHand < item.minimum)
    .map((item) => ({ sku: item.sku, quantity: item.minimum - item.onHand }));
}
