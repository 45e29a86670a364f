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
  | "rescuing";

/** Says why this stop needs no review, if it needs none. */
export function planStop(
  { tree, baselineTree, isRescuing }: Situation,
  state: GateState,
): ReasonToSkip | undefined {
  if (tree !== null && tree === baselineTree) return "unchanged";
  if (tree !== null && tree === state.released) return "block-limit-reached";
  return isRescuing ? "rescuing" : undefined;
}
