import { expect, test } from "vitest";
import { interleave } from "./interleaving.ts";

test.each([1, 2, 3])(
  "two terminals interleave their turns with slow reviews (seed %i)",
  async (seed) => {
    const { reviews, ...wrong } = await interleave(seed, 45);
    expect(wrong).toEqual({ faults: [], lost: [], stayed: [] });
    expect(reviews).toBeGreaterThan(5);
  },
);
