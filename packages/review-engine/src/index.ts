export type { Anchor } from "./findings/anchor.ts";
export { type Checkout, dismiss, reopen } from "./findings/checkout.ts";
export type { CheckedFinding, FindingEvent } from "./findings/events.ts";
export type { Status } from "./findings/fold.ts";
export { dateEvents, type FollowedFindings, followFindings } from "./findings/follow.ts";
export { isOpenHere, type PlacedFinding } from "./findings/place.ts";
export {
  dismissPortable,
  type PortableFinding,
  type SharedDismissal,
  toPortable,
  toSharedDismissal,
  withSharedDismissals,
} from "./findings/shared.ts";
export { dropOvertakenFindings } from "./gate/decide.ts";
export { blocksWithoutSavedCount, hasPassed, settleStop, type StopResult } from "./gate/settle.ts";
export { type GateState, isKnownSecret, NEW_GATE_STATE } from "./gate/state.ts";
export { chooseTarget, reviewStop, type StopOutcome, type StopRequest } from "./gate/stop.ts";
export { assignFiles, type SessionWork, type Whose } from "./gate/whose.ts";
export { codexReviewer } from "./job/codex.ts";
export type { Plan } from "./job/plan.ts";
export type { PartNumber, Reviewer } from "./job/reviewer.ts";
export type { Ownership } from "./ledger/facts.ts";
export type { PassedWork } from "./ledger/passed.ts";
export type { Receipt } from "./ledger/receipts.ts";
export {
  type StoredEvent,
  type StoredGateState,
  upgradeEvent,
  withExistingFiles,
} from "./older/stored.ts";
export {
  adversarialPolicy,
  builtInPolicy,
  type KindPolicy,
  proposalPolicy,
  pushPolicy,
  type Terms,
} from "./policy.ts";
export {
  type PlannedReview,
  planReview,
  type Reviewed,
  runReview,
  type Services,
} from "./review.ts";
export type { Store } from "./store.ts";
export { type DiffTarget, PROPOSAL_FILE, type Target } from "./target.ts";
