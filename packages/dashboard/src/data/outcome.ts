import type { ReviewRow } from "./rows.ts";

/** It gave a verdict, and findings for any objection. */
export function isClear({ outcome }: Pick<ReviewRow, "outcome">): boolean {
  return outcome === "approved" || outcome === "needs-attention";
}

export function hasCompleted(review: Pick<ReviewRow, "outcome">): boolean {
  return isClear(review) || review.outcome === "unexplained";
}
