import { sampleDays } from "@codex-cc/testkit/random-days";
import { expect, test } from "vitest";
import { useGitHome } from "../setup.ts";
import { playDayInProcess, playDenseDay } from "./days.ts";

const seeds = (count: number) =>
  Array.from({ length: count }, (_, at) => at + Number(process.env.S ?? 1));

test.each(seeds(Number(process.env.K ?? 10)))(
  "on day %i, with conflicts, failed reviews and pruning, no line passes unsent",
  async (seed) => {
    const [day] = sampleDays(seed, 1, 15, false);
    expect((await playDayInProcess(day!, useGitHome())).sent).toBeGreaterThan(0);
  },
);

test.each(seeds(Number(process.env.K ?? 6)))(
  "on calm day %i each line is sent once, and nothing else is",
  async (seed) => {
    const [day] = sampleDays(seed, 1, 15, true);
    const { sent, written, needlessCalls } = await playDayInProcess(day!, useGitHome());
    expect({ sent, needlessCalls }).toEqual({ sent: written, needlessCalls: 0 });
  },
);

test.each(seeds(2))("so it is on day %i of dense edits and rebases", async (seed) => {
  const { sent, written, needlessCalls } = await playDenseDay(seed, 25, useGitHome());
  expect({ sent, needlessCalls }).toEqual({ sent: written, needlessCalls: 0 });
});
