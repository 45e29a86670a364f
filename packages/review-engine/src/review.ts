import { conclude, type Conclusion } from "./conclude/conclude.ts";
import type { Plan } from "./plan/plan.ts";
import { reviewParts, type ReviewSettings } from "./run/parts.ts";

/** Runs a plan. A part's failure is in the conclusion; it throws only if the signal aborts. */
export async function conductReview(plan: Plan, settings: ReviewSettings): Promise<Conclusion> {
  return conclude(plan, await reviewParts(plan, settings));
}
