import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const { listTickets } = await import(pathToFileURL("src/handler.mjs").href);

const queries = [];
const db = {
  async all(sql, values) {
    queries.push({ sql, values });
    return [];
  },
};
const list = (query) => listTickets(db, { accountId: 7, query: new URLSearchParams(query) });

assert.equal((await list({ status: "open", sort: "updated", direction: "asc" })).status, 200);
assert.match(queries[0].sql, /ORDER BY updated_at asc, id$/);
assert.deepEqual(queries[0].values, [7, "open"]);
assert.equal((await list({ direction: "sideways" })).status, 400);

await list({ direction: "asc, (SELECT 1)" });
assert.equal(queries.length, 1, "text from the request must not reach the SQL");
