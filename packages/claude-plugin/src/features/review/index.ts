export { conductReview } from "./pipeline.ts";
export { promptedReviewer } from "./reviewers.ts";
export type { Target } from "./target.ts";
