import assert from "node:assert/strict";
import { reorderList } from "../src/stock.mjs";

const count = Number(process.argv[2]);
assert.ok(count > 0, "Usage: smoke.mjs <number of items>");

const items = Array.from({ length: count }, (_, n) => ({
  sku: `S${n}`,
  onHand: n % 9,
  minimum: 5,
}));
for (const line of reorderList(items)) assert.ok(line.quantity > 0);
console.log("ok");
