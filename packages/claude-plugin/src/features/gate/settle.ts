import type { GateSettings, Limit } from "../../config/gate-settings.ts";
import type { ResultWithoutReview } from "./plan.ts";
import type { GateState } from "./record.ts";

/** What came of a stop. `tree` is the snapshot that Codex was given, never a later one. */
export type StopResult =
  | ResultWithoutReview
  | { kind: "no-codex" }
  | { kind: "failed"; code: string; cause: string }
  /** The tree changed during the review. */
  | { kind: "tree-changed" }
  | { kind: "approved"; tree: string | null }
  /** No changed file is of a kind that is reviewed. */
  | { kind: "all-skipped"; tree: string | null }
  | { kind: "rejected"; tree: string | null; objections: GateState["objections"] };

export interface Settlement {
  shouldBlock: boolean;
  state: GateState;
}

/** Trying again within the turn cannot mend these. */
const PERMANENT_FAILURES = ["auth", "usage-limit"];
const NO_FAILURES = { failures: 0, hopeless: false };

/** Decides whether to block, and what to remember. `isContinuation` means that this turn was blocked before. */
export function settleStop(
  result: StopResult,
  earlier: GateState,
  settings: Pick<GateSettings, "max_blocks" | "max_failures">,
  isContinuation: boolean,
): Settlement {
  const state = isContinuation ? earlier : { ...earlier, ...NO_FAILURES };
  const allow = (changes: Partial<GateState> = {}) => ({
    shouldBlock: false,
    state: { ...state, ...changes },
  });
  const block = (changes: Partial<GateState>) => ({
    shouldBlock: true,
    state: { ...state, ...changes },
  });
  const cleared = {
    ...NO_FAILURES,
    blocks: 0,
    findings: [],
    ...(state.objections && { objections: null }),
  };

  switch (result.kind) {
    case "unchanged":
      return allow(cleared);
    case "approved":
    case "all-skipped":
    case "all-dismissed":
      return allow({
        ...cleared,
        released: null,
        oversized: null,
        approved: result.tree ?? state.approved,
      });
    case "oversized":
      return allow({ ...cleared, released: null, oversized: result.tree });
    case "rejected": {
      const { objections, tree } = result;
      if (isReached(state.blocks, settings.max_blocks))
        return allow({ ...cleared, objections, released: tree });
      return block({ ...NO_FAILURES, objections, blocks: state.blocks + 1 });
    }
    case "failed":
    case "tree-changed":
      if (state.hopeless || isReached(state.failures, settings.max_failures)) return allow();
      return block({
        failures: state.failures + 1,
        hopeless: result.kind === "failed" && PERMANENT_FAILURES.includes(result.code),
      });
    default:
      return allow();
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
