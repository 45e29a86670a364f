import { expect, test } from "vitest";
import { ALL_CASES, checkRandomChanges } from "../random-changes.ts";

test("coverage is true of 90 random changes", { timeout: 1_800_000 }, async () => {
  expect([...(await checkRandomChanges(1, 90))]).toEqual(expect.arrayContaining(ALL_CASES));
});
