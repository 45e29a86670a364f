import { expect, test } from "vitest";
import { ALL_CASES, checkRandomChanges } from "./random-changes.ts";

test("a file is reviewed exactly when each of its lines was once in a prompt that got an answer", async () => {
  expect([...(await checkRandomChanges(2026, 9))]).toEqual(expect.arrayContaining(ALL_CASES));
});
