import { toCsv } from "./csv.mjs";

/** month is YYYY-MM. */
export function exportMonth(invoices, month) {
  const rows = invoices
    .forBooks(month)
    .sort((a, b) => a.issuedOn.localeCompare(b.issuedOn))
    .map((row) => [row.number, row.issuedOn, row.customer, (row.cents / 100).toFixed(2)]);
  return toCsv([["number", "date", "customer", "total"], ...rows]);
}
