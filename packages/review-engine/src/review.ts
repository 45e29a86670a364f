import { randomBytes } from "node:crypto";
import { conclude, type Conclusion } from "./conclude/conclude.ts";
import { gatherEarlier, type History } from "./findings/history.ts";
import { gatherPatches } from "./gather.ts";
import { type Plan, planReview, planWithoutDiff } from "./plan/plan.ts";
import type { Policy } from "./policy.ts";
import { reviewParts, type ReviewSettings } from "./run/parts.ts";
import type { Target } from "./target.ts";

/** Reads the change and decides what each run of Codex will be given. It calls no model. */
export async function prepareReview(
  target: Target,
  policy: Policy,
  history: History,
  signal: AbortSignal,
): Promise<Plan> {
  const brief = { target, policy, nonce: randomBytes(6).toString("hex") };
  if (!("head" in target))
    return planWithoutDiff(await gatherEarlier(history, target, null, signal), brief);
  const files = await gatherPatches(target, policy.maxParts, signal);
  const paths = new Set(files.map(({ path }) => path));
  return planReview(files, await gatherEarlier(history, target, paths, signal), {
    ...brief,
    target,
  });
}

/** Runs a plan. A part's failure is in the conclusion; it throws only if the signal aborts. */
export async function conductReview(plan: Plan, settings: ReviewSettings): Promise<Conclusion> {
  return conclude(plan, await reviewParts(plan, settings));
}
