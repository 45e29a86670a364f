import { severities, type Severity } from "@codex-cc/review-schema";
import { type FindingRow, hasClearAnswer, type PageData, type ReviewRow } from "../data/rows.ts";

/** An empty text lets everything through. */
export interface Filters {
  severities: readonly string[];
  kind: string;
  branch: string;
  /** Part of a path, a pasted `path:line`, or a finding's id. */
  file: string;
}

export const NO_FILTERS: Filters = { severities, kind: "", branch: "", file: "" };

export interface SelectedReview extends ReviewRow {
  /** How many of its findings the filters of severity and file leave out of `mentions`. */
  hidden: number;
}

/** What the filters let through. Every number on the page is worked out from this alone. */
export interface Selection {
  reviews: SelectedReview[];
  findings: FindingRow[];
  /** For the chart, since one that is low now may have been critical. */
  ofAnySeverity: FindingRow[];
  severities: Severity[];
  /** The open findings that only the line number in the file filter leaves out. */
  onOtherLines: FindingRow[];
  isFiltered: boolean;
  /** A review has no severity, so figures about reviews cannot follow this filter. */
  isBySeverity: boolean;
}

export function select(data: PageData, filters: Filters): Selection {
  const { kind, branch } = filters;
  const query = parseFileQuery(filters.file);
  const wanted = severities.filter((severity) => filters.severities.includes(severity));
  const hasSeverity = ({ severity }: { severity: Severity }) => wanted.includes(severity);
  const isFromFiltered = (row: FindingRow) =>
    (!kind || row.kinds.some((each) => each === kind)) &&
    (!branch || row.branches.includes(branch));

  const inFile = data.findings.filter(
    (row) => row.id === query.path || row.paths.some(query.matches),
  );
  const onLine = inFile.filter((row) => row.line_start <= query.end && query.start <= row.line_end);
  // Lines move, so a line that no finding is on still shows the file's.
  const queried = onLine.length > 0 ? onLine : inFile;
  const queriedKeys = new Set(queried.map(({ key }) => key));
  const ofAnySeverity = queried.filter(isFromFiltered);

  const reviewsOfFile = new Set(
    data.files.flatMap(([path, at]) => (query.matches(path) ? at : [])),
  );
  const isKnownFile = reviewsOfFile.size + inFile.length > 0;
  const reviews = data.reviews.flatMap((row, at) => {
    if ((kind && row.kind !== kind) || (branch && row.branch !== branch)) return [];
    const here = row.mentions.filter(({ finding }) => queriedKeys.has(finding));
    // A failed review that names no files may have been of this one.
    const mayBeOfFile = isKnownFile && row.coverage.reviewed === null && !hasClearAnswer(row);
    if (query.path && here.length === 0 && !reviewsOfFile.has(at) && !mayBeOfFile) return [];
    const mentions = here.filter(hasSeverity);
    return { ...row, mentions, hidden: row.mentions.length - mentions.length };
  });

  const isBySeverity = wanted.length < severities.length;
  return {
    reviews,
    findings: ofAnySeverity.filter(hasSeverity),
    ofAnySeverity,
    severities: wanted,
    onOtherLines: inFile.filter(
      (row) =>
        row.status === "open" &&
        !queriedKeys.has(row.key) &&
        isFromFiltered(row) &&
        hasSeverity(row),
    ),
    isBySeverity,
    isFiltered: isBySeverity || Boolean(kind || branch || query.path),
  };
}

/** Without a line number, `start` and `end` are `NaN`, which no finding is on. */
function parseFileQuery(text: string) {
  const [, path = "", start, end = start] =
    /^`?(?:\.\/)?(.*?)(?::(\d+)(?:-(\d+))?(?::\d+)?)?:?`?$/s.exec(normalizePath(text.trim())) ?? [];
  const matches = (file: string) => {
    const own = normalizePath(file);
    return own.includes(path) || path.endsWith(`/${own}`);
  };
  return { path, start: Number(start), end: Number(end), matches };
}

function normalizePath(text: string): string {
  return text.normalize().toLowerCase().replaceAll("\\", "/");
}
