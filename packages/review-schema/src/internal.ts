// For the other packages of codex-cc. Nothing here is promised to stay from one release to the next.
export { toOutputSchema } from "./output-schema.ts";
export {
  type ClaimedFinding,
  followUpSchema,
  type FollowUp,
  type Withdrawal,
  withdrawingSchema,
} from "./follow-up.ts";
export { findingShape } from "./review.ts";
