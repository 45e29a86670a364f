export type { Conclusion } from "./conclude/conclude.ts";
export type { Plan } from "./plan/plan.ts";
export { adversarialPolicy, builtInPolicy, gatePolicy, type Policy } from "./policy.ts";
export { conductReview, prepareReview } from "./review.ts";
export type { ReviewSettings } from "./run/parts.ts";
export type { Target } from "./target.ts";
