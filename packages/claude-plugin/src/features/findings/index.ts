export { dismissFindings } from "./dismiss.ts";
export { findCheckout, readFindings } from "./follow.ts";
export { suggestDismissing, suggestNextSteps } from "./next-steps.ts";
export { type PresentFinding, toPresentFindings } from "./present.ts";
export { chooseFindings, writeTask } from "./task.ts";
export { listUnder, quoteReason, renderFinding, summariseFinding } from "./wording.ts";
