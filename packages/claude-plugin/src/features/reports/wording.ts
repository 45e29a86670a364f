// Plain enough for a terminal, and valid Markdown for Claude Code.
import type { Report } from "@codex-cc/review-schema";
import { describeDuration } from "@codex-cc/review-schema/internal";
import type { Suggest } from "../../options/suggest-command.ts";
import { oneLine } from "../../text/clip.ts";
import { count } from "../../text/count.ts";
import { joinLines, shortList } from "../../text/lists.ts";
import { fenced, paragraphs } from "../../text/markdown.ts";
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
  const { target, coverage, next_steps, raw_text, warnings = [] } = report;
  // The size of the change would be taken for what was sent.
  const isPartlySent = coverage?.some(({ state }) => state === "earlier");
  return paragraphs(
    `# Codex ${KINDS[report.kind]} of ${isPartlySent ? description : withFileCount(description, target)}`,
    `Verdict: ${describeVerdict(report)}`,
    report.blocked && `The gate ${describeBlock(report)}.`,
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
  cost?: string;
}

export function renderReportFooter(
  { thread_id, parts }: Report,
  { nextSteps = [], suggest, resumeOptions, showAgain, cost }: FooterCommands,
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
    cost,
    ...nextSteps,
    ...shortList(named, MAX_LISTED_THREADS),
    first && continueLine(first.id, { isReadOnly: true, resumeOptions }, suggest),
    showAgain && `Report: ${showAgain}`,
  ].filter(Boolean);
  return lines.length > 0 ? ["---", ...lines].join("\n") : "";
}

export function describeVerdict(report: Report): string {
  const { verdict, findings } = report;
  const open = openFindingsOf(report).length;
  const found = open > 0 ? count(open, "finding") : `no ${findings?.length ? "open " : ""}findings`;
  if (verdict === "not-reviewed") return open > 0 ? `NOT REVIEWED, ${found}` : "NOT REVIEWED";
  if (verdict === null)
    return findings ? "none (some parts gave only text)" : "none (the reviewer gave only text)";
  return `${verdict === "approve" ? "approve" : "needs attention"}, ${found}`;
}

export function describeBlock({ blocked_for: cause }: Report): string {
  return `blocked${cause === "later-edits" ? ", because files changed during the review" : ""}`;
}

/** Such as "Cost: 42 s, 18,200 tokens, gpt-5.5". Empty if the report has none of these. */
export function describeCost({ duration_ms: duration, usage, model }: Report): string {
  const facts = [
    duration !== undefined && describeDuration(duration),
    usage && `${countTokens(usage)} tokens`,
    model && oneLine(model),
  ].filter(Boolean);
  return facts.length > 0 ? `Cost: ${facts.join(", ")}` : "";
}

export function countTokens(usage: NonNullable<Report["usage"]>): string {
  return (usage.input_tokens + usage.output_tokens).toLocaleString("en");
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
