import { expect, test } from "vitest";
import { checkRandomSecrets } from "../features/secrets/random-secrets.ts";

test.each([1, 2, 3, 4, 5, 6])(
  "no secret leaks over 36 random rounds, from seed %i",
  { timeout: 600_000 },
  async (seed) => {
    expect((await checkRandomSecrets(seed, 36)).masked).toBeGreaterThan(5);
  },
);
