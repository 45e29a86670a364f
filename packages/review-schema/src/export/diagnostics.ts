import { describeQuote } from "../quote.ts";
import { isComplete, type Report, type ReportFinding } from "../report.ts";
import { sortFindings } from "../severity.ts";

export const TOOL_NAME = "codex-cc";

/** What each rule stands for. Programs match on these ids, so they stay as they are. */
export const RULES = {
  critical: "A critical finding of a Codex review",
  high: "A high-severity finding of a Codex review",
  medium: "A medium-severity finding of a Codex review",
  low: "A low-severity finding of a Codex review",
  "needs-attention": "Codex objects to the change, with no open finding",
  "not-reviewed": "The change was not reviewed",
  "unstructured-review": "Codex gave only text, so its findings are unknown",
} as const;

export interface Location {
  file: string;
  start: number;
  end: number;
}

/** What both export formats say about one problem. */
export interface Diagnostic {
  rule: keyof typeof RULES;
  level: "error" | "warning" | "note";
  message: string;
  /** Absent unless the lines exist, or the change deleted them. */
  location?: Location;
  /** Absent when the problem is with the review itself. */
  finding?: ReportFinding;
}

const LEVELS = { critical: "error", high: "error", medium: "warning", low: "note" } as const;

/** Lists the findings, most severe first. The list is empty only for a clean approval, or with nothing to review. */
export function listDiagnostics(report: Report): Diagnostic[] {
  const findings = sortFindings(report.findings ?? []).map(fromFinding);
  if (!hasSucceeded(report)) return [incomplete(report), ...findings];
  if (report.verdict === "needs-attention" && findings.every(isDismissed)) {
    const message = paragraphs("The change needs attention.", report.summary);
    return [{ rule: "needs-attention", level: "warning", message }, ...findings];
  }
  return findings;
}

export function isDismissed({ finding }: Diagnostic): boolean {
  return finding?.status === "dismissed";
}

/** A change with no files, or only skipped ones, has no verdict, and nothing went wrong with it either. */
export function hasSucceeded(report: Report): boolean {
  const { verdict, findings, target, coverage } = report;
  const skipped = coverage?.filter(({ state }) => state === "skipped").length ?? 0;
  const hadNothingToReview = verdict === null && findings?.length === 0 && target.files === skipped;
  return isComplete(report) || hadNothingToReview;
}

function incomplete({ verdict, summary, raw_text }: Report): Diagnostic {
  const rule = verdict === "not-reviewed" ? verdict : "unstructured-review";
  const headline =
    rule === "not-reviewed"
      ? "The change was not reviewed."
      : "The reviewer gave only text, so its findings are unknown.";
  return { rule, level: "error", message: paragraphs(headline, summary, raw_text) };
}

function fromFinding(finding: ReportFinding): Diagnostic {
  const { severity, file, line_start: start, line_end: end, recommendation } = finding;
  const located = finding.grounded && start >= 1 && end >= start;
  return {
    rule: severity,
    level: LEVELS[severity],
    message: paragraphs(
      finding.title,
      finding.body,
      describeQuote(finding),
      recommendation && `Recommendation: ${recommendation}`,
      located ? "" : `Ungrounded: ${file}:${start}-${end} is not in the reviewed code.`,
      finding.id && `Finding ${finding.id}`,
    ),
    ...(located && { location: { file, start, end } }),
    finding,
  };
}

export function paragraphs(...texts: (string | undefined)[]): string {
  return texts.filter(Boolean).join("\n\n");
}
