import * as z from "zod/mini";
import { type Finding, findingShape, type Review, reviewShape } from "./review.ts";

export interface ClaimedFinding extends Finding {
  /** The id of the earlier finding that the reviewer says this repeats. */
  same_as?: string | null;
  /** The user's words that the reviewer says it rests on. */
  request_quote?: string | null;
}

/** The answer of a reviewer that was shown more than the change. */
export interface FollowUp extends Review {
  findings: ClaimedFinding[];
  withdrawn?: Withdrawal[];
}

/** An earlier finding that the reviewer takes back. */
export interface Withdrawal {
  id: string;
  reason: string;
}

export const withdrawalSchema: z.ZodMiniType<Withdrawal> = z.object({
  id: z.string(),
  reason: z.string(),
});

// The model is held to these fields, but an answer without them is still an answer.
const textOrNull = (description: string) =>
  z._default(z.nullable(z.string()), null).check(z.describe(description));
const same_as = textOrNull(
  "The id of the earlier finding that this repeats, or null if it is new.",
);
const request_quote = textOrNull(
  "The user's exact words that it rests on, or null if it rests on none.",
);
const withdrawn = z
  ._default(z.array(withdrawalSchema), [])
  .check(z.describe("The earlier findings that you take back, each with a reason for the user."));

/** An answer has only the fields that its prompt gives the reviewer a use for. */
export function answerSchema(may: {
  repeat: boolean;
  withdraw: boolean;
  quote: boolean;
}): z.ZodMiniType<FollowUp> {
  const finding = {
    ...findingShape,
    ...(may.repeat && { same_as }),
    ...(may.quote && { request_quote }),
  };
  const shape = {
    ...reviewShape,
    findings: z.array(z.object(finding)),
    ...(may.withdraw && { withdrawn }),
  };
  // The type of a field that may be spread in is not inferred.
  return z.object(shape) as z.ZodMiniType<FollowUp>;
}
