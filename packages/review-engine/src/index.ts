export type { Conclusion } from "./conclude/conclude.ts";
export type { FindAccess } from "./denied.ts";
export { findExistingFiles } from "./existing-files.ts";
export type { Anchor } from "./findings/anchor.ts";
export {
  type Checkout,
  dismiss,
  noticePutBack,
  readCheckout,
  reopen,
} from "./findings/checkout.ts";
export type { CheckedFinding, FindingEvent, NewEvent } from "./findings/events.ts";
export { filesOf, foldEvents, type Status, type TrackedFinding } from "./findings/fold.ts";
export { isOpenHere, type PlacedFinding, placeFinding, type Scene } from "./findings/place.ts";
export { adoptOlderFindings } from "./findings/older-reports.ts";
export type { Plan } from "./plan/plan.ts";
export {
  adversarialPolicy,
  builtInPolicy,
  gatePolicy,
  type KindPolicy,
  type Policy,
  proposalPolicy,
  type Terms,
} from "./policy.ts";
export { prepareReview } from "./prepare.ts";
export { isBlocking } from "./receipts/blocking.ts";
export { coverCommittedParts } from "./receipts/committed.ts";
export { sumUpReceipts } from "./receipts/issue.ts";
export {
  type Approval,
  commitsOnTopOf,
  type PastReviews,
  type Receipt,
  type SessionWork,
} from "./receipts/receipt.ts";
export { hasUnreviewedLines } from "./receipts/unreviewed.ts";
export { conductReview } from "./review.ts";
export type { Rules, RulesStamp } from "./rules.ts";
export type { ReviewSettings } from "./run/parts.ts";
export { type DiffTarget, PROPOSAL_FILE, type Target } from "./target.ts";
