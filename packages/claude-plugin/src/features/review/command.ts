import { findWorkspace } from "@codex-cc/git-snapshot/internal";
import type { Policy } from "@codex-cc/review-engine";
import { type Report, severities, type Severity } from "@codex-cc/review-schema";
import { resolveGateConfig } from "../../config/resolve.ts";
import { readPrompt } from "../../options/prompt.ts";
import { formatOf, type Request } from "../../options/table.ts";
import { type Context, noteWarnings, type Outcome } from "../../runtime/context.ts";
import { count } from "../../text/count.ts";
import { paragraphs } from "../../text/markdown.ts";
import {
  listUnder,
  type PresentFinding,
  suggestionStyle,
  suggestNextSteps,
  toPresentFindings,
} from "../findings/index.ts";
import {
  exportReport,
  nameUnseenFiles,
  openFindingsOf,
  summariseIds,
  renderReport,
  renderReportFooter,
} from "../reports/index.ts";
import { reviewAndSave, type Reviewed } from "./conduct.ts";
import { describePlan } from "./dry-run.ts";
import type { AdversarialOptions } from "./options.ts";
import { passOnToGate } from "./pass-on.ts";
import { choosePolicy, kindOf } from "./policy.ts";
import { prepareWithFindings } from "./prepare.ts";
import { settingsWithProgress } from "./progress.ts";
import { whileMarkedRunning } from "./running.ts";
import { type NamedTarget, resolveTarget } from "./target.ts";

/** Both `review` and `adversarial-review`. They differ only in their policy. */
export async function review(
  request: Request<AdversarialOptions>,
  context: Context,
): Promise<Outcome> {
  const focus = await readPrompt(request, context.stdin, context.signal);
  const policy = choosePolicy(request, focus, context.isFromClaude);
  return whileMarkedRunning(request.options, policy, context, () =>
    reviewWithPolicy(request, policy, context),
  );
}

async function reviewWithPolicy(
  request: Request<AdversarialOptions>,
  policy: Policy,
  context: Context,
): Promise<Outcome> {
  const { options } = request;
  const { home, progress } = context;
  const { "fail-on": failOn, "dry-run": isDryRun } = options;
  const named = await resolveTarget(options.cwd ?? context.cwd, options, context);
  const gate = resolveGateConfig(context, findWorkspace(named.target.root));
  const past = options.incremental && { blockOn: gate.blockOn };
  const prepared = await prepareWithFindings(named, policy, context, { isDryRun, past });
  const { plan, followed } = prepared;
  noteWarnings(prepared.warnings, progress);
  if (isDryRun) return describePlan(plan, named);

  const parts = plan.parts.length;
  if (parts > 0) {
    const covered = plan.coverage?.filter(({ state }) => state === "earlier").length;
    const files = `${count(plan.coverage?.length ?? 0, "file")}${covered ? `, ${covered} covered earlier` : ""}`;
    progress.note(
      `Reviewing ${named.description} (${files})${parts > 1 ? ` in ${parts} parts` : ""}`,
    );
  }
  const settings = settingsWithProgress(plan, options, context);
  const reviewed = await reviewAndSave(prepared, { kind: kindOf(request), home }, settings);
  await passOnToGate(plan, reviewed, gate, context);
  const { report, saveProblem } = reviewed;
  const known = toPresentFindings(followed.findings);
  const document = exportReport(report, formatOf(options));
  // SARIF and rdjson have no place for these names.
  if (document) for (const line of nameUnseenFiles(report.coverage ?? [])) progress.note(line);
  if (parts === 0 && report.verdict === null)
    return { json: report, text: sayNothingToReview(report, named, known), document };

  if (saveProblem)
    progress.note(
      `Warning: the report was not saved, so its findings cannot be followed. ${saveProblem}`,
    );
  if (failOn && lacksFindings(reviewed))
    progress.note("--fail-on cannot be applied to findings that the reviewer gave only as text.");
  // While any part has an answer there is a report to give, and it says what failed.
  const failure = reviewed.hasAnswer ? undefined : reviewed.failure;
  const suggest = suggestionStyle(context, named.target);
  const nextSteps = saveProblem ? [] : suggestNextSteps(openIdsOf(report), suggest);
  return {
    json: failure ? { thread_id: report.thread_id, raw_text: report.raw_text } : report,
    // A failure's cause is printed once, as the error.
    text: renderReport(failure ? { ...report, summary: "" } : report, known, named.description),
    footer: renderReportFooter(report, reviewed.isSaved, nextSteps),
    document,
    failure,
    exitCode: exitCodeOf(reviewed, failOn),
  };
}

function sayNothingToReview(
  { coverage, resolved = [] }: Report,
  { kind, description }: NamedTarget,
  known: PresentFinding[],
): string {
  return paragraphs(
    coverage?.length
      ? `Nothing to review in ${description}: every changed file is skipped, so no model was called.`
      : `Nothing to review: there are no ${kind === "commit" ? "changes in " : ""}${description}.`,
    ...nameUnseenFiles(coverage ?? []),
    listUnder("Resolved", summariseIds(resolved, known)),
  );
}

/** Those that it reported, and the earlier ones that it left open. */
function openIdsOf(report: Report): string[] {
  const reported = openFindingsOf(report).flatMap(({ id }) => id ?? []);
  return [...new Set([...reported, ...(report.still_open ?? [])])];
}

function lacksFindings({ report, hasProse }: Reviewed): boolean {
  return hasProse || (report.verdict === "needs-attention" && report.findings?.length === 0);
}

function exitCodeOf(reviewed: Reviewed, failOn: Severity | undefined): number {
  const findings = openFindingsOf(reviewed.report);
  if (reviewed.report.verdict === "not-reviewed") return 1;
  if (!failOn) return 0;
  if (findings.some(({ severity }) => severities.indexOf(severity) <= severities.indexOf(failOn)))
    return 4;
  return lacksFindings(reviewed) ? 1 : 0;
}
