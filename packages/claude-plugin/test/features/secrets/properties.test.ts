import { expect, test } from "vitest";
import { checkRandomSecrets } from "./random-secrets.ts";

test("no secret reaches a prompt, a report or any output, and no secret file an object of ours", async () => {
  const { masked, stored } = await checkRandomSecrets(2026, 18);
  expect(masked).toBeGreaterThan(5);
  // Beyond the two of the first commit, so the search of Git's objects can find one.
  expect(stored).toBeGreaterThan(2);
});
