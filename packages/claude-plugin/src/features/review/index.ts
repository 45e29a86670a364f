export type { PrePushOptions } from "./options.ts";
export { narrowToPaths } from "./paths.ts";
export { markClaudesReview } from "./policy.ts";
export { requireTip } from "./refs.ts";
export { type ReviewOutcome, reviewTarget } from "./run.ts";
export { isBindingReviewRunning, whileMarkedRunning } from "./running.ts";
export { openServices } from "./services.ts";
export { type NamedChange, type NamedTarget, requireRepository } from "./target.ts";
export { readTerms, requireTerms, type ReviewTerms } from "./terms.ts";
