import { expect, test } from "vitest";
import { playPushes } from "../features/pre-push/random-pushes.ts";

test.each(Array.from({ length: 12 }, (_, at) => at + 1))(
  "history %i sends each of the user's lines once",
  async (seed) => {
    const { written, sent } = await playPushes(seed);
    expect(sent).toEqual(written);
  },
);
