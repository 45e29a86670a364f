import { test } from "vitest";
import { CONFIGURATIONS, expectTrueAccess, hasNamespaces, REQUIREMENTS, RUNS } from "./table.ts";

// A sample. The soak has every combination, on the oldest Codex too.
const [configurations, runs] = [Object.keys(CONFIGURATIONS), Object.keys(RUNS)];

test.for([
  ...runs.map((run) => ["a denying profile", "none", run]),
  ...Object.keys(REQUIREMENTS).map((each, at) => [
    configurations[at % 5]!,
    each,
    runs[(at + 2) % 8]!,
  ]),
  ["no settings", "a writing default", "review"],
  ["automatic approvals", "approvals", "read-only rescue"],
  ["no settings", "a writing default", "follow-up"],
  ["no settings", "only reading", "rescue"],
  ["a narrow profile", "none", "wide rescue"],
])("with %s and the requirements %j, a %s has the access that it shows", async (row, { skip }) => {
  skip(row[1] !== "none" && !hasNamespaces, "There is no private mount namespace here.");
  await expectTrueAccess(row);
});
