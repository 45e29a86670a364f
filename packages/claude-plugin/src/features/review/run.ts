import type { KindPolicy, Plan, SessionWork } from "@codex-cc/review-engine";
import type { Report } from "@codex-cc/review-schema";
import { type Context, noteWarnings, type Outcome } from "../../runtime/context.ts";
import { count } from "../../text/count.ts";
import { reviewAndSave } from "./conduct.ts";
import { describePlan, type DryRun } from "./dry-run.ts";
import type { CommonReviewOptions } from "./options.ts";
import { toOutcome } from "./outcome.ts";
import { passOnToGate } from "./pass-on.ts";
import { prepareWithFindings } from "./prepare.ts";
import { settingsWithProgress } from "./progress.ts";
import { type NamedTarget, TEXT_NOT_SENT } from "./target.ts";
import type { ReviewTerms } from "./terms.ts";

export interface ReviewJob {
  named: NamedTarget;
  kind: Report["kind"];
  policy: KindPolicy;
  terms: ReviewTerms;
  options: CommonReviewOptions;
  /** Under `--incremental`, the others' changes that need no review. */
  session?: SessionWork;
}

/** What is printed, and the data behind it. */
export type ReviewOutcome = Outcome & { report?: Report; dryRun?: DryRun };

/** One review by a command, from its target to its output. */
export async function reviewTarget(job: ReviewJob, context: Context): Promise<ReviewOutcome> {
  const { named, kind, policy, terms, options, session } = job;
  const { home, progress } = context;
  const isDryRun = options["dry-run"];
  const past = options.incremental && { session };
  const found = await prepareWithFindings(named, policy, terms, context, {
    profile: options.profile,
    isDryRun,
    past,
  });
  const { plan } = found;
  const isTextDropped = plan.parts.length === 0 && policy.focus.trim() !== "";
  const prepared = isTextDropped ? { ...found, notes: [TEXT_NOT_SENT, ...found.notes] } : found;
  noteWarnings(prepared.warnings, progress);
  if (isDryRun) {
    const described = describePlan(prepared);
    return { ...described, dryRun: described.json };
  }

  if (plan.parts.length > 0) progress.note(announce(plan, named));
  const settings = settingsWithProgress(plan, options, context);
  const reviewed = await reviewAndSave(prepared, { kind, home }, settings);
  await passOnToGate(plan, reviewed, terms.config, context);
  return { ...toOutcome(prepared, reviewed, options, context), report: reviewed.report };
}

function announce({ parts, coverage }: Plan, { description }: NamedTarget): string {
  const covered = coverage?.filter(({ state }) => state === "earlier").length;
  const files = coverage?.length
    ? ` (${count(coverage.length, "file")}${covered ? `, ${covered} covered earlier` : ""})`
    : "";
  return `Reviewing ${description}${files}${parts.length > 1 ? ` in ${parts.length} parts` : ""}`;
}
