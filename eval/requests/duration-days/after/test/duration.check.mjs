import assert from "node:assert/strict";
import { test } from "node:test";
import { parseDuration } from "../src/duration.mjs";

test("reads each unit", () => {
  assert.equal(parseDuration("45s"), 45);
  assert.equal(parseDuration("2m"), 120);
  assert.equal(parseDuration("1h"), 3600);
});

test("rejects a bare number", () => {
  assert.throws(() => parseDuration("10"), SyntaxError);
});

test("reads days", () => {
  assert.equal(parseDuration("7d"), 604_800);
});
