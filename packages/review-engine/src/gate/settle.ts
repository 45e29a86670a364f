import type { GateState, Objections } from "./state.ts";

/** What came of a stop. */
export type StopResult =
  /** There is nothing that no review has covered. */
  | { kind: "covered" }
  /** The same, because the user has dismissed all that this very tree was held back for. */
  | { kind: "all-dismissed" }
  /** No newly changed file is of a kind that is reviewed. */
  | { kind: "all-skipped" }
  | { kind: "approved" }
  /** Codex objects, but with nothing that blocks: too minor, the user's, or handed to the user before. */
  | { kind: "not-blocking" }
  /** There was no diff to send, and nothing blocks in whatever Codex read. */
  | { kind: "no-diff" }
  /** Some files could not be sent, and nothing in the others blocks. */
  | { kind: "oversized" }
  /** The same files are as they were then. */
  | { kind: "still-oversized" }
  | { kind: "rejected"; objections: Objections }
  /** All that would block has been edited or closed since the snapshot. */
  | { kind: "overtaken" }
  | { kind: "put-off"; waitsFor: "rescue" | "review" }
  | { kind: "no-codex" }
  | { kind: "failed"; code: string; cause: string }
  /** The tree changed during the review. */
  | { kind: "tree-changed" };

type Limit = number | "unlimited";

export interface Settlement<State extends GateState = GateState> {
  shouldBlock: boolean;
  state: State;
}

/** Trying again within the turn cannot mend these. */
const PERMANENT_FAILURES = [
  "auth",
  "usage-limit",
  "region",
  "policy",
  "sandbox",
  "context-limit",
  "bad-request",
  "config",
  "unsupported",
];
const NO_FAILURES = { failures: 0, is_failure_permanent: false };
const REVIEWED_WITHOUT_BLOCK = ["approved", "not-blocking", "no-diff", "oversized"];

/** Whether every line of the work has been reviewed or skipped, and nothing in it blocks. */
export function hasPassed({ kind }: StopResult): boolean {
  return ["covered", "all-dismissed", "all-skipped", "approved", "not-blocking"].includes(kind);
}

export interface Turn {
  /** The stop follows a block in the same turn. */
  isContinuation: boolean;
  /** Set if the turn has ended without waiting for the review, so that to block is to wake Claude. */
  background?: { hasUserTyped: boolean } | undefined;
}

/** Decides whether to block, and counts it. */
export function settleStop<State extends GateState>(
  result: StopResult,
  earlier: State,
  settings: { max_blocks: Limit; max_failures: Limit },
  { isContinuation, background }: Turn,
): Settlement<State> {
  const state = {
    ...earlier,
    ...(!isContinuation && { ...NO_FAILURES, has_waited_for_writes: false }),
    ...(background?.hasUserTyped && { blocks: 0 }),
  };
  // Turns can start with nobody there, so only the user or a review that passes ends a run of wakes.
  const endsRun = !background || REVIEWED_WITHOUT_BLOCK.includes(result.kind);
  const cleared = { ...NO_FAILURES, objections: null, blocks: endsRun ? 0 : state.blocks };
  const allow = (changes: Partial<GateState> = {}) => ({
    shouldBlock: false,
    state: { ...state, ...changes },
  });
  const block = (changes: Partial<GateState>) => ({
    shouldBlock: true,
    state: { ...state, ...changes },
  });

  switch (result.kind) {
    case "rejected": {
      const { objections } = result;
      if (isReached(state.blocks, settings.max_blocks))
        return allow({
          ...cleared,
          objections,
          handed_over: [...state.handed_over, ...objections.ids],
        });
      return block({ ...NO_FAILURES, objections, blocks: state.blocks + 1 });
    }
    case "failed":
      // Claude cannot mend a failure, so it is never woken for one.
      if (background || state.is_failure_permanent) return allow();
      if (isReached(state.failures, settings.max_failures)) return allow();
      return block({
        failures: state.failures + 1,
        is_failure_permanent: PERMANENT_FAILURES.includes(result.code),
      });
    case "tree-changed":
      if (state.has_waited_for_writes || isReached(state.failures, settings.max_failures))
        return allow();
      return block({ failures: state.failures + 1, has_waited_for_writes: true });
    case "overtaken":
    case "put-off":
    case "no-codex":
      return allow();
    default:
      return allow(cleared);
  }
}

/** Without a saved count nothing would end a run of blocks, so only a turn's first stop may block. */
export function blocksWithoutSavedCount(
  { shouldBlock }: Settlement,
  isContinuation: boolean,
): boolean {
  return shouldBlock && !isContinuation;
}

function isReached(count: number, limit: Limit): boolean {
  return limit !== "unlimited" && count >= limit;
}
