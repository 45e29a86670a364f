import { conclude, type Conclusion } from "./conclude/conclude.ts";
import { findExistingFiles } from "./existing-files.ts";
import type { Plan } from "./plan/plan.ts";
import { reviewParts, type ReviewSettings } from "./run/parts.ts";
import { reviewedTreeOf } from "./target.ts";

/** Runs a plan. A part's failure is in the conclusion; it throws only if the signal aborts. */
export async function conductReview(plan: Plan, settings: ReviewSettings): Promise<Conclusion> {
  const conclusion = conclude(plan, await reviewParts(plan, settings));
  const { content } = conclusion;
  const tree = reviewedTreeOf(plan.target);
  const hasNothingToPlace =
    content.findings?.length === 0 &&
    (content.verdict ?? "approve") === "approve" &&
    !conclusion.hasProse;
  if (tree === null || hasNothingToPlace) return conclusion;
  // The review is paid for, so it is returned even if Git fails now.
  const existing_files = await findExistingFiles(
    plan.target.root,
    tree,
    content,
    settings.signal,
  ).catch(() => undefined);
  return { ...conclusion, content: { ...content, existing_files } };
}
