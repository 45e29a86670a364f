import type { GateState } from "../store/gate-state.ts";

export interface Situation {
  /** The working tree's snapshot, or `null` if there is none. */
  tree: string | null;
  baselineTree: string | null;
  /** This session has a live writing rescue in the workspace. */
  isRescuing: boolean;
}

export type Skip = "unchanged" | "released" | "rescuing";

/** The first half of the decision table: the cases that need no review. */
export function planStop(
  { tree, baselineTree, isRescuing }: Situation,
  state: GateState,
): Skip | undefined {
  if (tree !== null && tree === baselineTree) return "unchanged";
  if (tree !== null && tree === state.released) return "released";
  return isRescuing ? "rescuing" : undefined;
}
