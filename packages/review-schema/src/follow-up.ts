import * as z from "zod/mini";
import { type Finding, findingShape, type Review, reviewShape } from "./review.ts";

export interface ClaimedFinding extends Finding {
  /** The id of the earlier finding that the reviewer says this repeats. */
  same_as?: string | null;
}

/** The answer of a reviewer that was shown earlier findings. */
export interface FollowUp extends Review {
  findings: ClaimedFinding[];
  withdrawn?: Withdrawal[];
}

/** An earlier finding that the reviewer takes back. */
export interface Withdrawal {
  id: string;
  reason: string;
}

// The model is held to `same_as`, but an answer without it is still an answer.
const sameAs = z
  ._default(z.nullable(z.string()), null)
  .check(z.describe("The id of the earlier finding that this repeats, or null if it is new."));

const followUpShape = {
  ...reviewShape,
  findings: z.array(z.object({ ...findingShape, same_as: sameAs })),
};

export const followUpSchema: z.ZodMiniType<FollowUp> = z.object(followUpShape);

export const withdrawalSchema: z.ZodMiniType<Withdrawal> = z.object({
  id: z.string(),
  reason: z.string(),
});

/** The answer of a reviewer that may also withdraw them. */
export const withdrawingSchema: z.ZodMiniType<FollowUp> = z.object({
  ...followUpShape,
  withdrawn: z
    ._default(z.array(withdrawalSchema), [])
    .check(z.describe("The earlier findings that you take back, each with a reason for the user.")),
});
