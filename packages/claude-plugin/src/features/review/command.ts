import { adversarialPolicy, builtInPolicy, prepareReview } from "@codex-cc/review-engine";
import { type Report, severities, type Severity } from "@codex-cc/review-schema";
import { readPrompt } from "../../options/prompt.ts";
import { formatOf, type Request } from "../../options/table.ts";
import type { Context, Outcome } from "../../runtime/context.ts";
import { count } from "../../text/count.ts";
import { paragraphs } from "../../text/markdown.ts";
import {
  exportReport,
  nameUnseenFiles,
  renderReport,
  renderReportFooter,
} from "../reports/index.ts";
import { reviewAndSave, type Reviewed } from "./conduct.ts";
import { describePlan } from "./dry-run.ts";
import type { AdversarialOptions } from "./options.ts";
import { settingsWithProgress } from "./progress.ts";
import { type NamedTarget, resolveTarget } from "./target.ts";

/** Both `review` and `adversarial-review`. They differ only in their policy. */
export async function review(
  request: Request<AdversarialOptions>,
  context: Context,
): Promise<Outcome> {
  const { options } = request;
  const { home, signal, progress } = context;
  const { "max-parts": maxParts, "fail-on": failOn } = options;
  const kind = request.command.name === "review" ? "review" : "adversarial";
  const focus = await readPrompt(request, context.stdin, signal);
  const policy = kind === "review" ? builtInPolicy(maxParts) : adversarialPolicy(focus, maxParts);
  const named = await resolveTarget(options.cwd ?? context.cwd, options, context);
  const plan = await prepareReview(named.target, policy, signal);
  if (options["dry-run"]) return describePlan(plan, named);

  const parts = plan.parts.length;
  if (parts > 0) {
    const files = count(plan.coverage?.length ?? 0, "file");
    progress.note(
      `Reviewing ${named.description} (${files})${parts > 1 ? ` in ${parts} parts` : ""}`,
    );
  }
  const settings = settingsWithProgress(plan, options, context);
  const reviewed = await reviewAndSave(plan, { kind, named, home }, settings);
  const { report, saveProblem } = reviewed;
  const document = exportReport(report, formatOf(options));
  // SARIF and rdjson have no place for these names.
  if (document) for (const line of nameUnseenFiles(report.coverage ?? [])) progress.note(line);
  if (parts === 0 && report.verdict === null)
    return { json: report, text: sayNothingToReview(report, named), document };

  if (saveProblem) progress.note(`Warning: the report was not saved. ${saveProblem}`);
  if (failOn && lacksFindings(reviewed))
    progress.note("--fail-on cannot be applied to findings that the reviewer gave only as text.");
  // While any part has an answer there is a report to give, and it says what failed.
  const failure = reviewed.hasAnswer ? undefined : reviewed.failure;
  return {
    json: failure ? { thread_id: report.thread_id, raw_text: report.raw_text } : report,
    // A failure's cause is printed once, as the error.
    text: renderReport(failure ? { ...report, summary: "" } : report, named.description),
    footer: renderReportFooter(report, reviewed.isSaved),
    document,
    failure,
    exitCode: exitCodeOf(reviewed, failOn),
  };
}

function sayNothingToReview({ coverage }: Report, { kind, description }: NamedTarget): string {
  if (!coverage?.length)
    return `Nothing to review: there are no ${kind === "commit" ? "changes in " : ""}${description}.`;
  return paragraphs(
    `Nothing to review in ${description}: every changed file is skipped, so no model was called.`,
    ...nameUnseenFiles(coverage),
  );
}

function lacksFindings({ report, hasProse }: Reviewed): boolean {
  return hasProse || (report.verdict === "needs-attention" && report.findings?.length === 0);
}

function exitCodeOf(reviewed: Reviewed, failOn: Severity | undefined): number {
  const { verdict, findings } = reviewed.report;
  if (verdict === "not-reviewed") return 1;
  if (!failOn) return 0;
  if (findings?.some(({ severity }) => severities.indexOf(severity) <= severities.indexOf(failOn)))
    return 4;
  return lacksFindings(reviewed) ? 1 : 0;
}
