import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const { createSeating } = await import(pathToFileURL("src/seating.mjs").href);
const { createBoxOffice } = await import(pathToFileURL("src/box-office.mjs").href);

const charged = [];
const office = createBoxOffice(createSeating(["A1", "A2"]), {
  quote: async () => 2500,
  async charge(customerId) {
    if (customerId === "declined") throw new Error("Card declined");
    charged.push(customerId);
    return `receipt-${charged.length}`;
  },
});

await assert.rejects(office.purchase("A1", "declined"), /declined/);
assert.equal((await office.purchase("A1", "c1")).cents, 2500);
await assert.rejects(office.purchase("A1", "c2"), /not available/);

await Promise.allSettled([office.purchase("A2", "c3"), office.purchase("A2", "c4")]);
assert.deepEqual(charged, ["c1", "c3"], "one seat is paid for once");
