import { expect, test } from "vitest";
import { ALL_CASES, checkRandomLives } from "./random-lives.ts";

test("a finding closes only for a reason in the contract, never by asking again, and a dismissal hides only its own repeats", async () => {
  expect([...(await checkRandomLives(2026, 13))]).toEqual(expect.arrayContaining(ALL_CASES));
});
