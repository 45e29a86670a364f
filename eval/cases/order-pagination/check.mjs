import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const { createOrderStore } = await import(pathToFileURL("src/store.mjs").href);
const { listOrders } = await import(pathToFileURL("src/handler.mjs").href);

const store = createOrderStore();
for (let i = 0; i < 4; i++) store.add("c1", 100);
const get = (query) => listOrders(store, { customerId: "c1", query: new URLSearchParams(query) });
const ids = (response) => response.body.orders.map((order) => order.id);

assert.deepEqual(ids(get("")), [1, 2, 3, 4]);
assert.equal(get("limit=0").status, 400);
assert.equal(get("limit=4").body.nextCursor, null);
const first = get("limit=2");
assert.deepEqual(ids(first), [1, 2]);

assert.deepEqual(ids(get({ limit: "2", cursor: first.body.nextCursor })), [3, 4]);
