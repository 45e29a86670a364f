// Plain enough for a terminal, and valid Markdown for Claude Code.
import { showPath } from "@codex-cc/git-snapshot/internal";
import type { Report, ReportFinding } from "@codex-cc/review-schema";
import { oneLine } from "../../text/clip.ts";
import { count } from "../../text/count.ts";
import { shortList, table } from "../../text/lists.ts";
import { fenced, paragraphs } from "../../text/markdown.ts";
import { continueLine } from "../threads/index.ts";
import { describeCoverage } from "./coverage.ts";

const MAX_LISTED_THREADS = 8;
const KINDS = { review: "review", adversarial: "adversarial review", gate: "gate review" };

/** `description` names the target better than a saved report can. */
export function renderReport(report: Report, description: string = describeTarget(report)): string {
  const { findings, target, next_steps, raw_text, warnings = [] } = report;
  return paragraphs(
    `# Codex ${KINDS[report.kind]} of ${description} (${count(target.files, "file")})`,
    `Verdict: ${describeVerdict(report)}`,
    ...describeCoverage(report),
    ...warnings.map((warning) => `Warning: ${warning}`),
    report.summary,
    ...(findings ?? []).map(renderFinding),
    next_steps.length > 0 &&
      `## Next steps\n\n${next_steps.map((step) => `- ${oneLine(step, 1000)}`).join("\n")}`,
    raw_text?.trim() && `What Codex said, which does not count as a review:\n\n${fenced(raw_text)}`,
  );
}

export function renderReportFooter({ id, thread_id, parts }: Report, isSaved: boolean): string {
  const threads = (parts ?? [{ thread_id }]).flatMap((part, at) =>
    part.thread_id ? { id: part.thread_id, number: at + 1 } : [],
  );
  const [first] = threads;
  const named =
    (parts?.length ?? 1) > 1
      ? threads.map((thread) => `Codex thread of part ${thread.number}: ${thread.id}`)
      : threads.map((thread) => `Codex thread: ${thread.id}`);
  const lines = [
    ...shortList(named, MAX_LISTED_THREADS),
    first && continueLine(first.id, " --read-only"),
    isSaved && `Report: codex-cc reports ${id}`,
  ].filter(Boolean);
  return lines.length > 0 ? ["---", ...lines].join("\n") : "";
}

export function renderReportList(repository: string, reports: Report[]): string {
  if (reports.length === 0)
    return `No reviews of ${repository} are saved yet. codex-cc review makes the first.`;
  const rows = reports.map((report) => [
    oneLine(report.id),
    new Date(report.created_at).toISOString().slice(0, 16).replace("T", " "),
    report.kind,
    oneLine(report.branch ?? "-", 30),
    String(report.target.files),
    describeVerdict(report),
  ]);
  return paragraphs(
    `${count(reports.length, "review")} of ${repository}, newest first. codex-cc reports <id> shows one.`,
    table([["ID", "TIME (UTC)", "KIND", "BRANCH", "FILES", "VERDICT"], ...rows]),
  );
}

function describeVerdict({ verdict, findings }: Report): string {
  const found = findings?.length ? count(findings.length, "finding") : "no findings";
  if (verdict === "not-reviewed")
    return findings?.length ? `NOT REVIEWED, ${found}` : "NOT REVIEWED";
  if (verdict === null)
    return findings ? "none (some parts gave only text)" : "none (the reviewer gave only text)";
  return `${verdict === "approve" ? "approve" : "needs attention"}, ${found}`;
}

export function renderFinding(finding: ReportFinding, index: number): string {
  const { severity, title, body, confidence, grounded, excerpt, recommendation } = finding;
  const doubt = grounded ? "" : " (ungrounded: these lines are not in the reviewed code)";
  return paragraphs(
    `## ${index + 1}. [${severity}] ${oneLine(title)}`,
    `${codeSpan(locationOf(finding))}, confidence ${Math.round(confidence * 100)}%${doubt}`,
    excerpt !== null && fenced(numbered(excerpt, finding)),
    body.trim(),
    recommendation.trim() && `Recommendation: ${recommendation.trim()}`,
  );
}

/** A finding on one line. */
export function summariseFinding(finding: ReportFinding): string {
  return `[${finding.severity}] ${locationOf(finding)} ${oneLine(finding.title)}${finding.grounded ? "" : " (ungrounded)"}`;
}

function locationOf({ file, line_start, line_end }: ReportFinding): string {
  return `${showPath(file)}:${line_start}${line_end === line_start ? "" : `-${line_end}`}`;
}

function numbered(excerpt: string, { line_start, line_end }: ReportFinding): string {
  const lines = excerpt.split("\n");
  const width = String(line_start + lines.length - 1).length;
  const rows = lines.map((line, at) =>
    `${String(line_start + at).padStart(width)} | ${line}`.trimEnd(),
  );
  return [...rows, ...(line_start + lines.length <= line_end ? ["…"] : [])].join("\n");
}

// Without it, Markdown would turn `__init__.py` into bold text.
function codeSpan(text: string): string {
  return text.includes("`") ? text : `\`${text}\``;
}

function describeTarget({ target: { kind, base, head } }: Report): string {
  if (kind === "uncommitted") return "uncommitted changes";
  if (kind === "commit") return `commit ${head?.slice(0, 10)}`;
  return base ? `changes since ${base.slice(0, 10)}` : "Claude's work";
}
