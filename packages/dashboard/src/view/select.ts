import { severities } from "@codex-cc/review-schema";
import {
  type FindingRow,
  hasClearAnswer,
  type Mention,
  type PageData,
  type ReviewRow,
} from "../data/rows.ts";

/** An empty text lets everything through. */
export interface Filters {
  severities: readonly string[];
  kind: string;
  branch: string;
  /** Part of a path, a pasted `path:line`, or a finding's id. */
  file: string;
}

export const NO_FILTERS: Filters = { severities, kind: "", branch: "", file: "" };

export interface SelectedReview extends Omit<ReviewRow, "mentions"> {
  mentions: { finding: FindingRow; mention: Mention }[];
  /** Before the filters. */
  hasAnyMention: boolean;
}

/** What the filters let through. Every number on the page is worked out from this alone. */
export interface Selection {
  reviews: SelectedReview[];
  findings: FindingRow[];
  isFiltered: boolean;
  /** A review has no severity, so figures about reviews cannot follow this filter. */
  isBySeverity: boolean;
}

export function select(data: PageData, filters: Filters): Selection {
  const { kind, branch } = filters;
  const file = normalizePath(filters.file.trim());
  const findings = inFile(data.findings, file).filter(
    (row) =>
      filters.severities.includes(row.severity) &&
      (!kind || row.kinds.some((each) => each === kind)) &&
      (!branch || row.branches.includes(branch)),
  );
  const selected = new Set(findings);
  const reviews = data.reviews
    .filter((row) => (!kind || row.kind === kind) && (!branch || row.branch === branch))
    .map((row) => ({
      ...row,
      hasAnyMention: row.mentions.length > 0,
      mentions: row.mentions.flatMap(([at, mention]) => {
        const finding = data.findings[at];
        return finding && selected.has(finding) ? { finding, mention } : [];
      }),
    }))
    // A review that gave no clear answer may have had something to say about any file.
    .filter((row) => !file || row.mentions.length > 0 || !hasClearAnswer(row));
  const isBySeverity = filters.severities.length < severities.length;
  return {
    reviews,
    findings,
    isBySeverity,
    isFiltered: isBySeverity || Boolean(kind || branch || file),
  };
}

function inFile(findings: FindingRow[], query: string): FindingRow[] {
  if (query === "") return findings;
  const [, path = "", start, end = start] =
    /^`?(?:\.\/)?(.*?)(?::(\d+)(?:-(\d+))?(?::\d+)?)?:?`?$/s.exec(query) ?? [];
  const matching = findings.filter(({ id, file }) => {
    const own = normalizePath(file);
    return id === path || own.includes(path) || path.endsWith(`/${own}`);
  });
  const onLine = matching.filter(
    (row) => row.line_start <= Number(end) && Number(start) <= row.line_end,
  );
  // Lines move, so a line that no finding is on still shows the file's.
  return onLine.length > 0 ? onLine : matching;
}

function normalizePath(text: string): string {
  return text.normalize().toLowerCase().replaceAll("\\", "/");
}
