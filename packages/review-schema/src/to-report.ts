import { fingerprintFindings } from "./fingerprint.ts";
import { REPORT_VERSION, type Report } from "./report.ts";
import type { Finding, Review } from "./review.ts";

/**
 * Makes a report of a reviewer's answer, for `toSarif`, `toRdjson` and `compareReports`.
 * `files` has the text of each reviewed file, by its path from the root of the repository.
 * A finding is grounded only if its range starts in one of them, and does not run backwards.
 */
export function toReport(review: Review, files: Record<string, string>): Report {
  const lines = new Map(Object.entries(files).map(([path, text]) => [tidy(path), toLines(text)]));
  const now = new Date().toISOString();
  return {
    schema_version: REPORT_VERSION,
    id: now,
    created_at: now,
    kind: "review",
    repository: "",
    branch: null,
    target: { kind: "uncommitted", base: null, head: null, files: lines.size, unseen: [] },
    thread_id: null,
    usage: null,
    ...review,
    findings: fingerprintFindings(review.findings.map((finding) => ground(finding, lines))),
    existing_files: [...lines].map(([path, { length }]) => ({ path, lines: length })),
  };
}

function ground(finding: Finding, files: Map<string, string[]>) {
  const { line_start: start, line_end: end } = finding;
  const file = tidy(finding.file);
  const cited = start >= 1 && end >= start ? (files.get(file)?.slice(start - 1, end) ?? []) : [];
  if (cited.length === 0) return { ...finding, file, grounded: false, excerpt: null };
  const line_end = start + cited.length - 1;
  return { ...finding, file, line_end, grounded: true, excerpt: cited.join("\n") };
}

function tidy(path: string): string {
  return path.replace(/^\.\//, "");
}

function toLines(text: string): string[] {
  const lines = text.replace(/^\uFEFF/, "").split(/\r?\n/);
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}
