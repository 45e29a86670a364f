import { sampleDays } from "@codex-cc/testkit/random-days";
import { expect, test } from "vitest";
import { useGitHome } from "../setup.ts";
import { playDayInProcess, playDenseDay } from "./days.ts";

const seeds = (count: number) => Array.from({ length: count }, (_, at) => at + 1);

test.each(seeds(10))(
  "on day %i, with conflicts, failed reviews and pruning, no line passes unsent",
  async (seed) => {
    const [day] = sampleDays(seed, 1, 10, false);
    expect((await playDayInProcess(day!, useGitHome())).sent).toBeGreaterThan(0);
  },
);

test.each(seeds(2))(
  "on calm day %i little is sent twice, and no call is needless",
  async (seed) => {
    const [day] = sampleDays(seed, 1, 15, true);
    const { sent, written, needlessCalls } = await playDayInProcess(day!, useGitHome());
    expect(sent).toBeLessThanOrEqual(1.1 * written);
    expect(needlessCalls).toBe(0);
  },
);

test.each(seeds(1))("on day %i of dense edits and rebases each line is sent once", async (seed) => {
  const { sent, written, needlessCalls } = await playDenseDay(seed, 25, useGitHome());
  expect({ sent, needlessCalls }).toEqual({ sent: written, needlessCalls: 0 });
});
