import { lineCents, sum } from "./money.mjs";

const TAX_PERCENT = 19;

const taxOn = (cents) => Math.round((cents * TAX_PERCENT) / 100);

export function receipt(items) {
  const lines = items.map(lineCents);
  const subtotal = sum(lines);
  const tax = sum(lines.map(taxOn));
  return { lines, subtotal, tax, total: subtotal + tax };
}
