import type { GateSettings, Limit } from "../store/gate-settings.ts";
import type { GateState } from "../store/gate-state.ts";
import type { Skip } from "./plan.ts";

/** What came of a stop. `tree` is the snapshot that Codex was given, never a later one. */
export type Result =
  | { kind: Skip | "no-codex" }
  | { kind: "failed"; code: string; cause: string }
  /** The tree changed during the review. */
  | { kind: "moved" }
  | { kind: "approved"; tree: string | null }
  | { kind: "rejected"; tree: string | null; findings: string[] };

export interface Settlement {
  blocks: boolean;
  state: GateState;
}

/** Trying again within the turn cannot mend these. */
const HOPELESS = ["auth", "usage-limit"];
const NO_FAILURES = { failures: 0, hopeless: false };

/** The second half of the decision table. `isContinuation` is the hook's `stop_hook_active`. */
export function settleStop(
  result: Result,
  earlier: GateState,
  settings: Pick<GateSettings, "max_blocks" | "max_failures">,
  isContinuation: boolean,
): Settlement {
  const state = isContinuation ? earlier : { ...earlier, ...NO_FAILURES };
  const allow = (changes: Partial<GateState> = {}) => ({
    blocks: false,
    state: { ...state, ...changes },
  });
  const block = (changes: Partial<GateState>) => ({
    blocks: true,
    state: { ...state, ...changes },
  });
  const clean = { ...NO_FAILURES, blocks: 0, findings: [] };

  switch (result.kind) {
    case "unchanged":
      return allow(clean);
    case "approved":
      return allow({ ...clean, released: null, approved: result.tree ?? state.approved });
    case "rejected": {
      const { findings, tree } = result;
      if (isReached(state.blocks, settings.max_blocks))
        return allow({ ...clean, findings, released: tree });
      return block({ ...NO_FAILURES, findings, blocks: state.blocks + 1 });
    }
    case "failed":
    case "moved":
      if (state.hopeless || isReached(state.failures, settings.max_failures)) return allow();
      return block({
        failures: state.failures + 1,
        hopeless: result.kind === "failed" && HOPELESS.includes(result.code),
      });
    default:
      return allow();
  }
}

/** Without a saved count nothing would end a run of blocks, so only a turn's first stop may block. */
export function withoutCount({ blocks }: Settlement, isContinuation: boolean): boolean {
  return blocks && !isContinuation;
}

function isReached(count: number, limit: Limit): boolean {
  return limit !== "unlimited" && count >= limit;
}
