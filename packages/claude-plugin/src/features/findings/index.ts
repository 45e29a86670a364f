export { dismissFindings } from "./dismiss.ts";
export { dateEvents, findCheckout, type FollowedFindings, followFindings } from "./follow.ts";
export { suggestDismissing, suggestNextSteps } from "./next-steps.ts";
export { type PresentFinding, toPresentFindings } from "./present.ts";
export { saveEvents } from "./record.ts";
export { chooseFindings, writeTask } from "./task.ts";
export { listUnder, quoteReason, renderFinding, summariseFinding } from "./wording.ts";
