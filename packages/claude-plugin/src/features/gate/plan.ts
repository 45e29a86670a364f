import type { Status } from "@codex-cc/review-engine";
import type { GateState } from "./record.ts";

export interface Situation {
  /** The working tree's snapshot, or `null` if there is none. */
  tree: string | null;
  baselineTree: string | null;
  /** This session has a live writing rescue in the workspace. */
  isRescuing: boolean;
  /** Of the findings in the state's `objections`, if they were read. */
  statuses: Status[] | undefined;
}

export type ResultWithoutReview =
  /** The working tree is the baseline. */
  | { kind: "unchanged" }
  /** The user has dismissed every finding that this very tree was held back for. */
  | { kind: "all-dismissed"; tree: string }
  /** Some files could not be sent, and no objection to the others stands. */
  | { kind: "oversized"; tree: string | null }
  /** The gate gave up blocking on this very tree at an earlier stop. */
  | { kind: "block-limit-reached" }
  /** An earlier stop reviewed as much of this very tree as the gate can. */
  | { kind: "still-oversized" }
  | { kind: "rescuing" };

/** Says why this stop needs no review, if it needs none. */
export function planStop(
  { tree, baselineTree, isRescuing, statuses }: Situation,
  { objections, released, oversized }: GateState,
): ResultWithoutReview | undefined {
  if (tree !== null) {
    if (tree === baselineTree) return { kind: "unchanged" };
    if (tree === objections?.tree && statuses?.every((each) => each === "dismissed"))
      return { kind: objections.is_whole ? "all-dismissed" : "oversized", tree };
    // A finding may have been resolved on other code, so that takes a review of this tree.
    if (tree === released && (statuses?.includes("open") ?? true))
      return { kind: "block-limit-reached" };
    if (tree === oversized) return { kind: "still-oversized" };
  }
  return isRescuing ? { kind: "rescuing" } : undefined;
}
