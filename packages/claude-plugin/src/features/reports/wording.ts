// Plain enough for a terminal, and valid Markdown for Claude Code.
import type { Report } from "@codex-cc/review-schema";
import type { Suggest } from "../../options/suggest-command.ts";
import { oneLine } from "../../text/clip.ts";
import { count } from "../../text/count.ts";
import { joinLines, shortList, table } from "../../text/lists.ts";
import { fenced, paragraphs } from "../../text/markdown.ts";
import { showTime } from "../../text/time.ts";
import type { PresentFinding } from "../findings/index.ts";
import { continueLine } from "../threads/index.ts";
import { describeCoverage } from "./coverage.ts";
import {
  countFindings,
  listOtherFindings,
  openFindingsOf,
  renderOpenFindings,
} from "./findings.ts";

const MAX_LISTED_THREADS = 8;
const KINDS = { review: "review", adversarial: "adversarial review", gate: "gate review" };

/** `known` are the repository's findings. `description` names the target better than a saved report can. */
export function renderReport(
  report: Report,
  known: PresentFinding[],
  description: string = describeTarget(report),
): string {
  const { target, next_steps, raw_text, warnings = [] } = report;
  return paragraphs(
    `# Codex ${KINDS[report.kind]} of ${withFileCount(description, target)}`,
    `Verdict: ${describeVerdict(report)}`,
    ...describeCoverage(report),
    ...warnings.map((warning) => `Warning: ${warning}`),
    report.summary,
    countFindings(report),
    ...renderOpenFindings(report),
    ...listOtherFindings(report, known),
    next_steps.length > 0 &&
      `## Next steps\n\n${next_steps.map((step) => `- ${oneLine(step, 1000)}`).join("\n")}`,
    raw_text?.trim() && `What Codex said, which does not count as a review:\n\n${fenced(raw_text)}`,
  );
}

/** The verdict and the counts of files, for the log of a job whose output has neither. */
export function describeOutcome(report: Report): string {
  return joinLines(`Verdict: ${describeVerdict(report)}`, describeCoverage(report)[0]);
}

export function withFileCount(description: string, { source, files }: Report["target"]): string {
  return source === "plan" ? description : `${description} (${count(files, "file")})`;
}

interface FooterCommands {
  /** Lines about the open findings. */
  nextSteps?: string[];
  suggest: Suggest;
  resumeOptions: string;
  /** The command that shows the saved report. */
  showAgain?: string | undefined;
}

export function renderReportFooter(
  { thread_id, parts }: Report,
  { nextSteps = [], suggest, resumeOptions, showAgain }: FooterCommands,
): string {
  const threads = (parts ?? [{ thread_id }]).flatMap((part, at) =>
    part.thread_id ? { id: part.thread_id, number: at + 1 } : [],
  );
  const [first] = threads;
  const named =
    (parts?.length ?? 1) > 1
      ? threads.map((thread) => `Codex thread of part ${thread.number}: ${thread.id}`)
      : threads.map((thread) => `Codex thread: ${thread.id}`);
  const lines = [
    ...nextSteps,
    ...shortList(named, MAX_LISTED_THREADS),
    first && continueLine(first.id, { isReadOnly: true, resumeOptions }, suggest),
    showAgain && `Report: ${showAgain}`,
  ].filter(Boolean);
  return lines.length > 0 ? ["---", ...lines].join("\n") : "";
}

export function renderReportList(
  repository: string,
  reports: Report[],
  isFiltered: boolean,
  suggest: Suggest,
): string {
  if (reports.length === 0 && isFiltered)
    return `No saved review of ${repository} matches. ${suggest("reports")} lists them all.`;
  if (reports.length === 0)
    return `No reviews of ${repository} are saved yet. ${suggest("review")} makes the first.`;
  const rows = reports.map((report) => [
    oneLine(report.id),
    showTime(report.created_at),
    report.kind,
    oneLine(report.branch ?? "-", 30),
    String(report.target.files),
    describeVerdict(report),
  ]);
  return paragraphs(
    `${count(reports.length, "review")} of ${repository}, newest first. ${suggest("reports <id>")} shows one.`,
    table([["ID", "TIME (UTC)", "KIND", "BRANCH", "FILES", "VERDICT"], ...rows]),
  );
}

function describeVerdict(report: Report): string {
  const { verdict, findings } = report;
  const open = openFindingsOf(report).length;
  const found = open > 0 ? count(open, "finding") : `no ${findings?.length ? "open " : ""}findings`;
  if (verdict === "not-reviewed") return open > 0 ? `NOT REVIEWED, ${found}` : "NOT REVIEWED";
  if (verdict === null)
    return findings ? "none (some parts gave only text)" : "none (the reviewer gave only text)";
  return `${verdict === "approve" ? "approve" : "needs attention"}, ${found}`;
}

function describeTarget({ target: { kind, source, base, head } }: Report): string {
  if (source === "plan") return "a plan";
  if (kind === "uncommitted") return `${source === "index" ? "staged" : "uncommitted"} changes`;
  if (kind === "commit") return `commit ${head?.slice(0, 10)}`;
  if (!base) return "Claude's work";
  const what =
    source === "commit" ? head?.slice(0, 10) : source === "index" ? "staged changes" : "changes";
  return `${what} since ${base.slice(0, 10)}`;
}
