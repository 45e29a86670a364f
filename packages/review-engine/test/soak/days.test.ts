import { sampleDays } from "@codex-cc/testkit/random-days";
import { expect, test } from "vitest";
import { playDayInProcess } from "../ledger/days.ts";
import { useGitHome } from "../setup.ts";

test.each(sampleDays(7, 60, 20, false).map((day, at) => [at + 1, day] as const))(
  "no line passes the engine unsent on random day %i, of 20 turns",
  async (_number, day) => {
    expect((await playDayInProcess(day, useGitHome())).stops).toBeGreaterThanOrEqual(20);
  },
);
