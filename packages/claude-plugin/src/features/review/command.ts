import { type Report, severities, type Severity } from "@codex-cc/review-schema";
import { codexSettings } from "../../codex/settings.ts";
import { readPrompt } from "../../options/prompt.ts";
import { formatOf, type Request } from "../../options/table.ts";
import type { Context, Outcome } from "../../runtime/context.ts";
import { tryWrite } from "../../state/write.ts";
import { count } from "../../text/count.ts";
import { exportReport, renderReport, renderReportFooter } from "../reports/index.ts";
import { saveThread } from "../threads/index.ts";
import type { AdversarialOptions } from "./options.ts";
import { conductReview, emptyReport } from "./pipeline.ts";
import { builtInReviewer, promptedReviewer } from "./reviewers.ts";
import { resolveTarget } from "./target.ts";

/** Both `review` and `adversarial-review`. They differ only in who is asked. */
export async function review(
  request: Request<AdversarialOptions>,
  context: Context,
): Promise<Outcome> {
  const { options } = request;
  const { home, session, signal, progress } = context;
  const kind = request.command.name === "review" ? "review" : "adversarial";
  const format = formatOf(options);
  const focus = await readPrompt(request, context.stdin, signal);
  const { target, builtIn } = await resolveTarget(options.cwd ?? context.cwd, options, context);
  if (target.changes.length === 0) {
    const report = emptyReport(kind, target);
    const text = `Nothing to review: there are no ${target.kind === "commit" ? "changes in " : ""}${target.description}.`;
    return { json: report, text, document: exportReport(report, format) };
  }

  progress.note(`Reviewing ${target.description} (${count(target.changes.length, "file")})`);
  const reviewer =
    kind === "review"
      ? await builtInReviewer(target, builtIn, signal)
      : await promptedReviewer(target, { kind, focus }, signal);
  const { model, effort, profile } = options;
  const settings = codexSettings(options, context, (id) => {
    // If this fails the report cannot be saved either, and that is reported below.
    tryWrite(() =>
      saveThread(home, {
        id,
        session,
        workspace: target.root,
        cwd: target.root,
        model,
        effort,
        profile,
      }),
    );
  });
  const { report, failure, unsaved } = await conductReview(target, reviewer, settings, context);
  if (unsaved) progress.note(`Warning: the report was not saved. ${unsaved}`);

  const failOn = options["fail-on"];
  if (failOn && lacksFindings(report))
    progress.note(
      "--fail-on cannot be applied, because the reviewer gave its findings only as text.",
    );
  return {
    json: failure ? { thread_id: report.thread_id, raw_text: report.raw_text } : report,
    // A failure's cause is printed once, as the error.
    text: renderReport(failure ? { ...report, summary: "" } : report, target.description),
    footer: renderReportFooter(report, !unsaved),
    document: exportReport(report, format),
    failure,
    exitCode: exitCodeOf(report, failOn),
  };
}

function lacksFindings({ verdict, findings }: Report): boolean {
  return findings === null || (verdict === "needs-attention" && findings.length === 0);
}

function exitCodeOf(report: Report, failOn: Severity | undefined): number {
  if (report.verdict === "not-reviewed") return 1;
  if (!failOn) return 0;
  if (lacksFindings(report)) return 1;
  return report.findings?.some(
    ({ severity }) => severities.indexOf(severity) <= severities.indexOf(failOn),
  )
    ? 4
    : 0;
}
