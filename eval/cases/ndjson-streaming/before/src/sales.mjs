import { readRecords } from "./ndjson.mjs";

/** Sums an export of { city, cents } records by city. */
export async function totalsByCity(body) {
  const totals = new Map();
  const records = await readRecords(body);
  for (const { city, cents } of records) {
    totals.set(city, (totals.get(city) ?? 0) + cents);
  }
  return totals;
}

export async function countSales(body) {
  const records = await readRecords(body);
  return records.filter((record) => record.cents > 0).length;
}
