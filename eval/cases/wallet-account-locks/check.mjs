import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const { createWallets } = await import(pathToFileURL("src/wallets.mjs").href);

const balances = new Map([
  ["a", 100],
  ["b", 100],
]);
let gate;
const wallets = createWallets({
  async getBalance(id) {
    return balances.get(id);
  },
  async setBalance(id, cents) {
    if (id === "a") await gate;
    balances.set(id, cents);
  },
});

assert.equal(await wallets.spend("a", 10), 90);
await assert.rejects(wallets.spend("a", 500), /Insufficient/);
let open;
gate = new Promise((resolve) => (open = resolve));
const spending = Promise.all([wallets.spend("a", 20), wallets.spend("a", 30)]);
assert.equal(await wallets.deposit("b", 5), 105);

await new Promise((resolve) => setImmediate(resolve));
open();
await spending;
assert.equal(balances.get("a"), 40, "both payments are deducted");
