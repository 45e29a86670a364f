import type { Status } from "@codex-cc/review-engine";
import fc from "fast-check";
import { expect, test } from "vitest";
import { planStop } from "../../../src/features/gate/plan.ts";
import { NEW_GATE_STATE } from "../../../src/features/gate/record.ts";
import {
  blocksWithoutSavedCount,
  settleStop,
  type StopResult,
} from "../../../src/features/gate/settle.ts";
import { describeStop } from "../../../src/features/gate/wording.ts";

const START = "start";
const DEFAULTS = { max_blocks: 3, max_failures: 3 };
const seeded = { seed: 2026, numRuns: 1000 };

const stopOf = (answers: string[], trees: (string | null)[]) =>
  fc.record({
    tree: fc.constantFrom(...trees),
    answer: fc.constantFrom(...answers),
    isRescuing: fc.integer({ min: 0, max: 19 }).map((roll) => roll === 0),
    statuses: fc.array(fc.constantFrom<Status>("open", "dismissed", "resolved"), {
      minLength: 2,
      maxLength: 2,
    }),
  });
const anyStop = stopOf(
  [
    "approved",
    "all-skipped",
    "oversized",
    "rejected",
    "rejected",
    "tree-changed",
    "no-codex",
    "auth",
    "timeout",
  ],
  [START, "a", "b", "c", null],
);
const badStop = stopOf(
  ["rejected", "tree-changed", "usage-limit", "timeout", "timeout"],
  ["a", "b", "c", null],
).map((stop) => ({ ...stop, isRescuing: false }));
type Stop = typeof anyStop extends fc.Arbitrary<infer Value> ? Value : never;

/** Plays stops as Claude Code would: a block continues the turn, and anything else ends it. */
function play(stops: Stop[], canSave: boolean) {
  let [state, isContinuation] = [NEW_GATE_STATE, false];
  let lastRejected: string | null | undefined;
  return stops.map(({ tree, answer, isRescuing, statuses }) => {
    const baseline = state.approved ?? START;
    const skip = planStop({ tree, baselineTree: baseline, isRescuing, statuses }, state);
    const result: StopResult = skip ?? resultOf(answer, tree);
    // The user can have dismissed only what a review of this very tree found.
    const isDismissed = tree === lastRejected && statuses.every((each) => each === "dismissed");
    if (result.kind === "rejected") lastRejected = tree;
    const settled = settleStop(result, state, DEFAULTS, isContinuation);
    const blocks = canSave ? settled.shouldBlock : blocksWithoutSavedCount(settled, isContinuation);
    if (canSave) state = settled.state;
    isContinuation = blocks;
    const isApproved = skip
      ? skip.kind === "all-dismissed" && isDismissed
      : answer === "approved" || answer === "all-skipped";
    return {
      tree,
      baseline,
      next: state.approved ?? START,
      isApproved,
      blocks,
      ...describeStop(result, blocks, undefined, []),
    };
  });
}

function resultOf(answer: string, tree: string | null): StopResult {
  if (answer === "approved" || answer === "all-skipped" || answer === "oversized")
    return { kind: answer, tree };
  if (answer === "rejected")
    return {
      kind: answer,
      tree,
      objections: tree ? { tree, ids: ["a", "b"], is_whole: true } : null,
    };
  return answer === "tree-changed" || answer === "no-codex"
    ? { kind: answer }
    : { kind: "failed", code: answer, cause: answer };
}

const history = fc.array(anyStop, { maxLength: 60, size: "max" });

test("the baseline only ever becomes a snapshot whose files were all just approved, skipped or dismissed", () => {
  const property = fc.property(history, (stops) => {
    for (const { tree, baseline, next, isApproved } of play(stops, true)) {
      expect(next).toBe(isApproved && tree !== null ? tree : baseline);
    }
  });
  fc.assert(property, seeded);
});

test("a changed tree never passes without an approval or a message, and a block always has a reason", () => {
  const property = fc.property(history, fc.boolean(), (stops, canSave) => {
    const steps = play(stops, canSave);
    expect(
      steps.filter(
        (step) => step.tree !== step.baseline && !step.blocks && !step.isApproved && !step.user,
      ),
    ).toEqual([]);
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
  const property = fc.property(fc.array(badStop, { minLength: 60, maxLength: 60 }), (stops) => {
    expect(longestRun(play(stops, true))).toBeLessThanOrEqual(15);
    expect(longestRun(play(stops, false))).toBe(1);
  });
  fc.assert(property, seeded);

  const worst = Array.from({ length: 40 }, (_, at) => ({
    tree: `t${at}`,
    answer: at % 4 === 3 ? "rejected" : "timeout",
    isRescuing: false,
    statuses: [],
  }));
  expect(longestRun(play(worst, true))).toBe(15);
});

test("unlimited never gives way, and a failure neither counts as a block nor resets one", () => {
  const state = { ...NEW_GATE_STATE, blocks: 99, failures: 99 };
  const unlimited = { max_blocks: "unlimited", max_failures: "unlimited" } as const;
  expect(settleStop(resultOf("rejected", "a"), state, unlimited, true)).toMatchObject({
    shouldBlock: true,
    state: { blocks: 100, failures: 0 },
  });
  expect(settleStop(resultOf("timeout", "a"), state, unlimited, true)).toMatchObject({
    shouldBlock: true,
    state: { blocks: 99, failures: 100 },
  });
});
