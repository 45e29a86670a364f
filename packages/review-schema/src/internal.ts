// For the other packages of codex-cc. Nothing here is promised to stay from one release to the next.
export { toOutputSchema } from "./output-schema.ts";
export { answerSchema, type ClaimedFinding, type FollowUp, type Withdrawal } from "./follow-up.ts";
export { quoteShape } from "./report.ts";
export { findingShape } from "./review.ts";
export { type Diagnostic, isDismissed, listDiagnostics } from "./export/diagnostics.ts";
export { describeDuration, describeReason } from "./wording.ts";
