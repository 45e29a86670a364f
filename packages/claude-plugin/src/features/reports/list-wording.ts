import type { Report } from "@codex-cc/review-schema";
import { oneLine } from "../../text/clip.ts";
import { count } from "../../text/count.ts";
import { table } from "../../text/lists.ts";
import { paragraphs } from "../../text/markdown.ts";
import { describeVerdict } from "./wording.ts";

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
