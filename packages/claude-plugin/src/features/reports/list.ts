import type { Report } from "@codex-cc/review-schema";
import { describeDuration } from "@codex-cc/review-schema/internal";
import type { Suggest } from "../../options/suggest-command.ts";
import { oneLine } from "../../text/clip.ts";
import { count } from "../../text/count.ts";
import { table } from "../../text/lists.ts";
import { paragraphs } from "../../text/markdown.ts";
import { showTime } from "../../text/time.ts";
import { countTokens, describeBlock, describeVerdict } from "./wording.ts";

const COLUMNS = ["ID", "TIME (UTC)", "KIND", "BRANCH", "FILES SENT", "TOOK", "TOKENS", "RESULT"];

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
    countSentFiles(report),
    report.duration_ms === undefined ? "-" : describeDuration(report.duration_ms),
    report.usage ? countTokens(report.usage) : "-",
    describeResult(report),
  ]);
  return paragraphs(
    `${count(reports.length, "review")} of ${repository}, newest first. ${suggest("reports <id>")} shows one.`,
    table([COLUMNS, ...rows]),
  );
}

/** With no diff to send, nobody knows what was read. The first release's reports have no parts. */
function countSentFiles({ coverage, parts, target }: Report): string {
  if (coverage === null || target.source === "plan") return "-";
  if (!parts) return String(target.files - target.unseen.length);
  return String(new Set(parts.flatMap(({ files }) => files)).size);
}

function describeResult(report: Report): string {
  if (!report.blocked) return describeVerdict(report);
  const block = describeBlock(report);
  return report.blocked_for === "later-edits" ? block : `${block}: ${describeVerdict(report)}`;
}
