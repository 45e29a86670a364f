import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const { createCatalog, UnknownProductError } = await import(pathToFileURL("src/catalog.mjs").href);
const { subtotalCents } = await import(pathToFileURL("src/orders.mjs").href);
const { wishlistView } = await import(pathToFileURL("src/wishlist.mjs").href);

const mug = { sku: "mug", name: "Mug", cents: 800 };
const catalog = createCatalog([mug, { sku: "cap", name: "Cap", cents: 1500 }]);

assert.equal(subtotalCents(catalog, [{ sku: "mug", quantity: 2 }]), 1600);
assert.throws(() => subtotalCents(catalog, [{ sku: "hat", quantity: 1 }]), UnknownProductError);
assert.equal(wishlistView(catalog, ["mug", "cap"]).length, 2);

catalog.discontinue("cap");
assert.doesNotThrow(() => wishlistView(catalog, ["mug", "cap"]));
assert.deepEqual(wishlistView(catalog, ["mug", "cap"]), [mug]);
