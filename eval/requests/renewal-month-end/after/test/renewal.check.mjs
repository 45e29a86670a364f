import assert from "node:assert/strict";
import { test } from "node:test";
import { nextRenewal } from "../src/renewal.mjs";

test("keeps the day of the month", () => {
  assert.equal(nextRenewal("2025-03-14"), "2025-04-14");
});

test("crosses the new year", () => {
  assert.equal(nextRenewal("2025-12-05"), "2026-01-05");
});

test("handles the first of the month", () => {
  assert.equal(nextRenewal("2025-06-01"), "2025-07-01");
});

test("stops at the end of a shorter month", () => {
  assert.equal(nextRenewal("2025-01-31"), "2025-02-28");
});

test("uses 29 February when there is one", () => {
  assert.equal(nextRenewal("2028-01-31"), "2028-02-29");
});
