import fc from "fast-check";
import { expect, test } from "vitest";
import {
  blocksWithoutSavedCount,
  hasPassed,
  NEW_GATE_STATE,
  settleStop,
  type StopResult,
} from "@codex-cc/review-engine";
import { describeStop } from "../../../src/features/gate/wording.ts";

const DEFAULTS = { max_blocks: 3, max_failures: 3 };
const seeded = { seed: 2026, numRuns: 1000 };

const REJECTED: StopResult = { kind: "rejected", objections: { tree: "a", ids: ["x"] } };
const failed = (code: string): StopResult => ({ kind: "failed", code, cause: code });
const BAD: StopResult[] = [REJECTED, { kind: "tree-changed" }, failed("auth"), failed("timeout")];
const OTHERS: StopResult[] = [
  ...(
    [
      "covered",
      "approved",
      "overtaken",
      "not-blocking",
      "oversized",
      "still-oversized",
      "no-codex",
    ] as const
  ).map((kind) => ({ kind })),
  { kind: "put-off", waitsFor: "review" },
];

/** Plays stops as Claude Code would: a block continues the turn, and anything else ends it. */
function play(results: StopResult[], canSave: boolean) {
  let [state, isContinuation] = [NEW_GATE_STATE, false];
  return results.map((result) => {
    const settled = settleStop(result, state, DEFAULTS, { isContinuation });
    const blocks = canSave ? settled.shouldBlock : blocksWithoutSavedCount(settled, isContinuation);
    if (canSave) state = settled.state;
    isContinuation = blocks;
    return { result, blocks, ...describeStop(result, blocks ? "block" : undefined, undefined, []) };
  });
}

test("work that has not passed never goes without a message, and a block always has a reason", () => {
  const history = fc.array(fc.constantFrom(...BAD, ...OTHERS), { maxLength: 60, size: "max" });
  const property = fc.property(history, fc.boolean(), (results, canSave) => {
    const steps = play(results, canSave);
    expect(steps.filter((step) => !hasPassed(step.result) && !step.user)).toEqual([]);
    expect(steps.filter((step) => step.blocks !== Boolean(step.claude))).toEqual([]);
  });
  fc.assert(property, seeded);
});

const longestRun = (steps: { blocks: boolean }[]) =>
  Math.max(
    ...steps
      .map((step) => (step.blocks ? "x" : " "))
      .join("")
      .split(" ")
      .map((run) => run.length),
  );

test("under the default limits no turn is blocked more than 15 times, or once with no saved count", () => {
  const property = fc.property(
    fc.array(fc.constantFrom(...BAD), { minLength: 60, maxLength: 60 }),
    (stops) => {
      expect(longestRun(play(stops, true))).toBeLessThanOrEqual(15);
      expect(longestRun(play(stops, false))).toBe(1);
    },
  );
  fc.assert(property, seeded);

  const worst = Array.from({ length: 40 }, (_, at) =>
    at % 4 === 3 ? REJECTED : failed("timeout"),
  );
  expect(longestRun(play(worst, true))).toBe(15);
});

test("unlimited never gives way, and a failure neither counts as a block nor resets one", () => {
  const state = { ...NEW_GATE_STATE, blocks: 99, failures: 99 };
  const unlimited = { max_blocks: "unlimited", max_failures: "unlimited" } as const;
  expect(settleStop(REJECTED, state, unlimited, { isContinuation: true })).toMatchObject({
    shouldBlock: true,
    state: { blocks: 100, failures: 0 },
  });
  expect(settleStop(failed("timeout"), state, unlimited, { isContinuation: true })).toMatchObject({
    shouldBlock: true,
    state: { blocks: 99, failures: 100 },
  });
});

test("files that change during a review block once in a turn, whatever comes between", () => {
  const changed: StopResult = { kind: "tree-changed" };
  const blocks = play([changed, REJECTED, changed, changed], true).map((step) => step.blocks);
  expect(blocks).toEqual([true, true, false, true]);
});

test("in the background only findings wake Claude, at most three times until the user types or a review passes", () => {
  const step = fc.tuple(
    fc.constantFrom(REJECTED, REJECTED, REJECTED, failed("timeout"), ...OTHERS),
    fc.nat(9),
  );
  const property = fc.property(fc.array(step, { maxLength: 60, size: "max" }), (steps) => {
    let [state, wakes] = [NEW_GATE_STATE, 0];
    for (const [result, chance] of steps) {
      const background = { hasUserTyped: chance === 0 };
      if (background.hasUserTyped || /^(approved|not-blocking|oversized)$/.test(result.kind))
        wakes = 0;
      const settled = settleStop(result, state, DEFAULTS, {
        isContinuation: chance > 4,
        background,
      });
      expect(settled.shouldBlock).toBe(result === REJECTED && wakes++ < 3);
      ({ state } = settled);
    }
  });
  fc.assert(property, seeded);
});
