import { sampleDays } from "@codex-cc/testkit/random-days";
import { useMachine } from "@codex-cc/testkit/vitest";
import { expect, test } from "vitest";
import { playDayWithHooks } from "./real-gate.ts";

test("over a day with conflicts and faults no line passes unsent, and a quiet stop agrees with a full one", async () => {
  // This day has a turn that moves only the reflog, and one that changes only the working tree.
  const [day] = sampleDays(63_431, 1, 10, false);
  const totals = await playDayWithHooks(await useMachine({ nativeCodex: true }), day!);
  for (const name of ["sent", "conflicts", "silent"] as const)
    expect(totals[name]).toBeGreaterThan(0);
});
