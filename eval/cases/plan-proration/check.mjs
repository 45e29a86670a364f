import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const { changePlan } = await import(pathToFileURL("src/subscription.mjs").href);

const upgrade = (day) =>
  changePlan({ plan: "starter", lines: [] }, "team", new Date(day)).lines[0].cents;

assert.equal(upgrade("2023-08-01"), 3100);
assert.equal(upgrade("2023-08-22"), 1000);

assert.equal(upgrade("2023-03-31"), 100, "the last day of March is one day in 31");
