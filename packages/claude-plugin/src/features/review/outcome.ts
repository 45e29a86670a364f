import { isSecretName } from "@codex-cc/git-snapshot/internal/snapshots";
import type { Plan, PlannedReview, Reviewed } from "@codex-cc/review-engine";
import { type Report, severities, type Severity } from "@codex-cc/review-schema";
import { findResumeOptions } from "../../codex/resume.ts";
import { shellStyle, type Suggest, suggestionStyle } from "../../options/suggest-command.ts";
import { formatOf } from "../../options/table.ts";
import type { Context, Outcome } from "../../runtime/context.ts";
import { toFailure } from "../../runtime/failure.ts";
import { isInCi } from "../../runtime/host.ts";
import { paragraphs } from "../../text/markdown.ts";
import {
  listUnder,
  type PresentFinding,
  suggestNextSteps,
  toPresentFindings,
} from "../findings/index.ts";
import {
  describeOutcome,
  exportReports,
  listRemarks,
  openFindingsOf,
  renderReport,
  renderReportFooter,
  summariseIds,
} from "../reports/index.ts";
import { adviseFromCi } from "./ci-advice.ts";
import type { CommonReviewOptions } from "./options.ts";
import type { NamedTarget } from "./target.ts";

/** What a command prints of a review, and its exit code. */
export async function toOutcome(
  { named, plan, followed }: PlannedReview & { named: NamedTarget },
  reviewed: Reviewed,
  options: CommonReviewOptions,
  context: Context,
): Promise<Outcome> {
  const { report, saveProblem } = reviewed;
  const { progress } = context;
  const { root } = plan.target;
  const failOn = options["fail-on"];
  const known = toPresentFindings(followed.findings);
  const format = formatOf(options);
  const isCi = format === "github" || isInCi(context.env);
  const advice = isCi ? await adviseFromCi(reviewed, options) : undefined;
  const ciFooter = advice && paragraphs(...advice.values());
  const document = exportReports([report], format, advice);
  const notes = format === "github" ? [] : [...(document ? listRemarks(report) : []), ciFooter];
  // These formats have no place for them.
  if (format !== "text") for (const note of notes) if (note) progress.note(note);
  if (plan.parts.length === 0 && report.verdict === null)
    return { json: report, text: sayNothingToReview(report, named, known), document };

  if (format === "github") progress.note(describeOutcome(report));
  if (saveProblem)
    progress.note(
      `Warning: the report was not saved, so its findings cannot be followed. ${saveProblem}`,
    );
  if (failOn && lacksFindings(reviewed))
    progress.note("--fail-on cannot be applied to findings that the reviewer gave only as text.");
  // While any part has an answer there is a report to give, and it says what failed.
  const failure = reviewed.hasAnswer ? undefined : reviewed.error && toFailure(reviewed.error);
  const suggest = suggestionStyle(context, root);
  const nextSteps = saveProblem ? [] : listNextSteps(plan, report, suggest);
  return {
    json: failure ? { thread_id: report.thread_id, raw_text: report.raw_text } : report,
    // A failure's cause is printed once, as the error.
    text: renderReport(failure ? { ...report, summary: "" } : report, known, named.description),
    footer:
      ciFooter ??
      renderReportFooter(report, {
        nextSteps,
        suggest,
        resumeOptions: findResumeOptions(root, options.profile, context.env),
        showAgain: reviewed.isSaved ? shellStyle(context, root)(`reports ${report.id}`) : undefined,
      }),
    document,
    failure,
    exitCode: exitCodeOf(reviewed, failOn),
  };
}

function sayNothingToReview(
  report: Report,
  { target, description }: NamedTarget,
  known: PresentFinding[],
): string {
  return paragraphs(
    report.coverage?.length
      ? `Nothing to review in ${description}: every changed file is skipped, so no model was called.`
      : `Nothing to review: there are no ${target.kind === "commit" ? "changes in " : ""}${description}.`,
    ...listRemarks(report),
    listUnder("Resolved", summariseIds(report.resolved ?? [], known)),
  );
}

/** For the findings that it reported, and the earlier ones that it left open. */
function listNextSteps(plan: Plan, report: Report, suggest: Suggest): string[] {
  const reported = openFindingsOf(report);
  const ids = [
    ...new Set([...reported.flatMap(({ id }) => id ?? []), ...(report.still_open ?? [])]),
  ];
  const isOnSecret = (id: string) =>
    reported.some((each) => each.id === id && isSecretName(each.file));
  const forCodex = plan.target.kind === "proposal" ? [] : ids.filter((id) => !isOnSecret(id));
  // A rescue works in this checkout, so it cannot fix another branch.
  return suggestNextSteps(ids, forCodex, suggest, { isReadOnly: !plan.earlier.isCheckedOut });
}

function lacksFindings({ report, hasProse }: Reviewed): boolean {
  return hasProse || (report.verdict === "needs-attention" && report.findings?.length === 0);
}

function exitCodeOf(reviewed: Reviewed, failOn: Severity | undefined): number {
  const findings = openFindingsOf(reviewed.report).filter((each) => each.quote_verified !== false);
  if (reviewed.report.verdict === "not-reviewed") return 1;
  if (!failOn) return 0;
  if (findings.some(({ severity }) => severities.indexOf(severity) <= severities.indexOf(failOn)))
    return 4;
  return lacksFindings(reviewed) ? 1 : 0;
}
