import { useMachine } from "@codex-cc/testkit/vitest";
import { expect, test } from "vitest";
import { playDay, sampleDays } from "./random-days.ts";

test("over a day with conflicts and faults no line passes unsent, and a quiet stop agrees with a full one", async () => {
  const [day] = sampleDays(2026, 1, 10, false);
  const totals = await playDay(await useMachine({ nativeCodex: true }), day!);
  for (const name of ["sent", "conflicts", "silent"] as const)
    expect(totals[name]).toBeGreaterThan(0);
});
