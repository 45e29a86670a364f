import { expect, test } from "vitest";
import { ALL_CASES, checkRandomLives } from "./random-lives.ts";

test("a finding closes only for a reason in the contract, never by asking again, and a dismissal hides only its own repeats", async () => {
  const cases = [];
  for (const seed of [2, 4, 6]) cases.push(...(await checkRandomLives(seed, 8)));
  expect(cases).toEqual(expect.arrayContaining(ALL_CASES));
});
