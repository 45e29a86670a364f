import { assertProfileExists } from "@codex-cc/codex-runner/internal";
import { findWorkspace } from "@codex-cc/git-snapshot/internal/workspace";
import {
  codexReviewer,
  type KindPolicy,
  type Ownership,
  type PartNumber,
  type Plan,
  planReview,
  type Reviewer,
  runReview,
} from "@codex-cc/review-engine";
import type { Report } from "@codex-cc/review-schema";
import type { ModelOptions } from "../../codex/options.ts";
import { codexSettings } from "../../codex/settings.ts";
import { type Context, noteWarnings, type Outcome } from "../../runtime/context.ts";
import { tryWrite } from "../../state/write.ts";
import { oneLine } from "../../text/clip.ts";
import { count } from "../../text/count.ts";
import { findCheckout } from "../findings/index.ts";
import { saveThread } from "../threads/index.ts";
import { describePlan, type DryRun } from "./dry-run.ts";
import type { CommonReviewOptions } from "./options.ts";
import { toOutcome } from "./outcome.ts";
import { listNotes, openServices } from "./services.ts";
import type { NamedTarget } from "./target.ts";
import type { ReviewTerms } from "./terms.ts";

export interface ReviewJob {
  named: NamedTarget;
  kind: Report["kind"];
  policy: KindPolicy;
  terms: ReviewTerms;
  options: CommonReviewOptions;
  /** Under `--incremental`, the others' changes that need no review. */
  ownership?: Ownership;
}

/** What is printed, and the data behind it. */
export type ReviewOutcome = Outcome & { report?: Report; dryRun?: DryRun };

/** One review by a command, from its target to its output. */
export async function reviewTarget(job: ReviewJob, context: Context): Promise<ReviewOutcome> {
  const { named, kind, policy, terms, options, ownership = {} } = job;
  const { target } = named;
  const { progress, env, signal } = context;
  // A mistyped profile is refused even with nothing to review.
  assertProfileExists({ cwd: target.root, profile: options.profile, env });
  const reviewer = reviewerWithProgress(target.root, options, context);
  const services = openServices({ named, kind, terms, reviewer }, context);
  if (options["dry-run"]) services.store.save = () => undefined;
  const request = {
    target,
    policy: { ...policy, ...terms.terms },
    checkout: named.checkout ?? (await findCheckout(findWorkspace(target.root), context)),
    ownership: options.incremental ? ownership : undefined,
  };
  const planned = await planReview(request, services);
  const { plan } = planned;
  noteWarnings(services.store.warnings, progress);
  if (options["dry-run"]) {
    const described = describePlan(plan, named, await listNotes(plan, named, terms, signal));
    return { ...described, dryRun: described.json };
  }

  if (plan.parts.length > 0) progress.note(announce(plan, named));
  const reviewed = await runReview(planned, context.session, services);
  return {
    ...(await toOutcome({ ...planned, named }, reviewed, options, context)),
    report: reviewed.report,
  };
}

function announce({ parts, coverage }: Plan, { description }: NamedTarget): string {
  const covered = coverage?.filter(({ state }) => state === "earlier").length;
  const files = coverage?.length
    ? ` (${count(coverage.length, "file")}${covered ? `, ${covered} covered earlier` : ""})`
    : "";
  return `Reviewing ${description}${files}${parts.length > 1 ? ` in ${parts.length} parts` : ""}`;
}

/** Codex, showing each part's progress and recording its thread for a follow-up. */
function reviewerWithProgress(root: string, options: ModelOptions, context: Context): Reviewer {
  const { home, session, progress } = context;
  const { model, effort, profile } = options;
  const settings = codexSettings(options, context, (id) => {
    // If this fails the report cannot be saved either, and the user hears of that.
    tryWrite(() =>
      saveThread(home, { id, session, workspace: root, cwd: root, model, effort, profile }),
    );
  });
  const label = (part: PartNumber) =>
    part.count > 1 ? `Part ${part.number} of ${part.count}: ` : "";
  return {
    ...codexReviewer({
      ...settings,
      cwd: root,
      onEvent: (event, part) => settings.onEvent(event, label(part)),
    }),
    onPartEnd({ verdict, summary, claims }, part, isSplit) {
      if (isSplit) return progress.note(`${label(part)}too long for the model, so it is split`);
      const outcome =
        verdict === "not-reviewed"
          ? `not reviewed. ${oneLine(summary, 100)}`
          : `reviewed${claims.length > 0 ? `, ${count(claims.length, "finding")}` : ""}`;
      if (part.count > 1) progress.note(label(part) + outcome);
    },
  };
}
