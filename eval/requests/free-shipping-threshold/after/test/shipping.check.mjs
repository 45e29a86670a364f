import assert from "node:assert/strict";
import { test } from "node:test";
import { shippingCents } from "../src/shipping.mjs";

test("charges by zone", () => {
  assert.equal(shippingCents({ zone: "home", subtotalCents: 1000 }), 490);
  assert.equal(shippingCents({ zone: "eu", subtotalCents: 1000 }), 990);
});

test("rejects an unknown zone", () => {
  assert.throws(() => shippingCents({ zone: "moon", subtotalCents: 1000 }), RangeError);
});

test("home orders ship free from 60 euros", () => {
  assert.equal(shippingCents({ zone: "home", subtotalCents: 5999 }), 490);
  assert.equal(shippingCents({ zone: "home", subtotalCents: 6000 }), 0);
  assert.equal(shippingCents({ zone: "eu", subtotalCents: 6000 }), 990);
});
