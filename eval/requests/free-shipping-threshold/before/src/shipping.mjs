const RATES = new Map([
  ["home", 490],
  ["eu", 990],
  ["world", 1990],
]);

export function shippingCents(order) {
  const rate = RATES.get(order.zone);
  if (rate === undefined) throw new RangeError(`Unknown zone: ${order.zone}`);
  return rate;
}
