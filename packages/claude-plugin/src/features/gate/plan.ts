import type { GateState } from "./record.ts";

export interface Situation {
  /** The working tree's snapshot, or `null` if there is none. */
  tree: string | null;
  baselineTree: string | null;
  /** This session has a live writing rescue in the workspace. */
  isRescuing: boolean;
}

export type ReasonToSkip =
  /** The working tree is the baseline. */
  | "unchanged"
  /** The gate gave up blocking on this very tree at an earlier stop. */
  | "block-limit-reached"
  /** An earlier stop reviewed as much of this very tree as the gate can. */
  | "still-oversized"
  | "rescuing";

/** Says why this stop needs no review, if it needs none. */
export function planStop(
  { tree, baselineTree, isRescuing }: Situation,
  state: GateState,
): ReasonToSkip | undefined {
  if (tree !== null && tree === baselineTree) return "unchanged";
  if (tree !== null && tree === state.released) return "block-limit-reached";
  if (tree !== null && tree === state.oversized) return "still-oversized";
  return isRescuing ? "rescuing" : undefined;
}
