export { reviewAndSave, type Reviewed } from "./conduct.ts";
export { type PreparedReview, prepareWithFindings } from "./prepare.ts";
export { isBindingReviewRunning } from "./running.ts";
