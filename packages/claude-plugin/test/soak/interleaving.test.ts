import { expect, test } from "vitest";
import { interleave } from "../features/gate/interleaving.ts";

test.each(Array.from({ length: 12 }, (_, at) => 100 + at))(
  "two terminals interleave their turns with slow reviews (seed %i)",
  async (seed) => {
    expect(await interleave(seed, 60)).toMatchObject({ faults: [], lost: [], stayed: [] });
  },
  300_000,
);
