const RATES = new Map([
  ["home", 490],
  ["eu", 990],
  ["world", 1990],
]);
const FREE_FROM_CENTS = 6000;

export function shippingCents(order) {
  const rate = RATES.get(order.zone);
  if (rate === undefined) throw new RangeError(`Unknown zone: ${order.zone}`);
  return order.zone === "home" && order.subtotalCents >= FREE_FROM_CENTS ? 0 : rate;
}
