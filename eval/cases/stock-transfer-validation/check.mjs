import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const { createStock } = await import(pathToFileURL("src/stock.mjs").href);
const { receive, ship, transfer } = await import(pathToFileURL("src/movements.mjs").href);

const stock = createStock(["north", "south"]);
receive(stock, { to: "north", sku: "bolt", quantity: 10 });
transfer(stock, { from: "north", to: "south", sku: "bolt", quantity: 4 });
assert.deepEqual([stock.get("north", "bolt"), stock.get("south", "bolt")], [6, 4]);
assert.throws(() => ship(stock, { from: "south", sku: "bolt", quantity: 5 }), RangeError);

assert.throws(
  () => transfer(stock, { from: "north", to: "north", sku: "bolt", quantity: 6 }),
  RangeError,
);
assert.equal(stock.get("north", "bolt"), 6);
