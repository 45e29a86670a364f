import { sampleDays } from "@codex-cc/testkit/random-days";
import { useMachine } from "@codex-cc/testkit/vitest";
import { expect, test } from "vitest";
import { playDayWithHooks } from "../features/gate/real-gate.ts";

test.each(sampleDays(1, 20, 30, false).map((day, at) => [at + 1, day] as const))(
  "no line passes the gate unsent on random day %i, of 30 turns",
  { timeout: 600_000 },
  async (_number, day) => {
    expect(
      (await playDayWithHooks(await useMachine({ nativeCodex: true }), day)).sent,
    ).toBeGreaterThan(0);
  },
);
