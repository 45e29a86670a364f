import assert from "node:assert/strict";
import { test } from "node:test";
import { reorderList } from "../src/stock.mjs";

test("tops up to the minimum", () => {
  const items = [{ sku: "A", onHand: 2, minimum: 5 }];
  assert.deepEqual(reorderList(items), [{ sku: "A", quantity: 3 }]);
});
