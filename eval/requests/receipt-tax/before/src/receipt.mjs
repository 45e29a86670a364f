import { lineCents, sum } from "./money.mjs";

export function receipt(items) {
  const lines = items.map(lineCents);
  const subtotal = sum(lines);
  return { lines, subtotal, total: subtotal };
}
