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
