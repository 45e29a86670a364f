import { readRecords } from "./ndjson.mjs";

/** Sums an export of { city, cents } records by city. */
export async function totalsByCity(body) {
  const totals = new Map();
  for await (const { city, cents } of readRecords(body)) {
    totals.set(city, (totals.get(city) ?? 0) + cents);
  }
  return totals;
}

export async function countSales(body) {
  let count = 0;
  for await (const record of readRecords(body)) {
    if (record.cents > 0) count += 1;
  }
  return count;
}
