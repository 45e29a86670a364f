import { expect, test } from "vitest";
import { checkRandomLives } from "../findings/random-lives.ts";

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])(
  "findings keep to the contract over 25 random reviews, from seed %i",
  { timeout: 600_000 },
  async (seed) => {
    expect(await checkRandomLives(seed, 25)).toContain("resolved by a review");
  },
);
