import { useMachine } from "@codex-cc/testkit/vitest";
import { expect, test } from "vitest";
import { playDay, sampleDays } from "./random-days.ts";

test("over a day with conflicts and faults no line passes unsent, and a quiet stop agrees with a full one", async () => {
  // This day has a turn that moves only the reflog, and one that changes only the working tree.
  const [day] = sampleDays(63_431, 1, 10, false);
  const totals = await playDay(await useMachine({ nativeCodex: true }), day!);
  for (const name of ["sent", "conflicts", "silent"] as const)
    expect(totals[name]).toBeGreaterThan(0);
});
