import assert from "node:assert/strict";
import { test } from "node:test";
import { reorderList } from "../src/stock.mjs";

test("tops up to the minimum", () => {
  const items = [{ sku: "A", onHand: 2, minimum: 5 }];
  assert.deepEqual(reorderList(items), [{ sku: "A", quantity: 3 }]);
});

test("leaves out discontinued items", () => {
  const items = [{ sku: "A", onHand: 0, minimum: 5, discontinued: true }];
  assert.deepEqual(reorderList(items), []);
});
