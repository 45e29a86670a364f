import { withoutSequenceNumber } from "./fingerprint.ts";
import { isComplete, type Report, type ReportFinding } from "./report.ts";

export type Comparison =
  | {
      kind: "compared";
      /** Only in the newer report. */
      new: ReportFinding[];
      /** In both, as the newer report words them. */
      persisting: ReportFinding[];
      /** Only in the older report. That is no proof of a fix. */
      noLongerReported: ReportFinding[];
    }
  /** One of the two did not complete, so a finding's absence from it means nothing. */
  | { kind: "incomparable" };

// When one of several findings about the same code goes away, the rest get new sequence numbers.
// So among them, equal titles are paired before equal numbers.
const MATCH_KEYS: ((finding: ReportFinding) => string)[] = [
  ({ fingerprint, title }) => `${withoutSequenceNumber(fingerprint)}\n${title}`,
  ({ fingerprint }) => fingerprint,
  ({ fingerprint }) => withoutSequenceNumber(fingerprint),
];

/** Pairs the findings of two reports by fingerprint. Each list keeps its report's order. */
export function compareReports(older: Report, newer: Report): Comparison {
  if (!isComplete(older) || !isComplete(newer)) return { kind: "incomparable" };
  const onlyOlder = new Set(older.findings);
  const onlyNewer = new Set(newer.findings);
  for (const key of MATCH_KEYS) removePairs(onlyOlder, onlyNewer, key);
  return {
    kind: "compared",
    new: [...onlyNewer],
    persisting: newer.findings.filter((finding) => !onlyNewer.has(finding)),
    noLongerReported: [...onlyOlder],
  };
}

function removePairs<T>(left: Set<T>, right: Set<T>, key: (item: T) => string): void {
  const candidates = new Map<string, T[]>();
  for (const item of left) candidates.set(key(item), [...(candidates.get(key(item)) ?? []), item]);
  for (const item of right) {
    const match = candidates.get(key(item))?.shift();
    if (match === undefined) continue;
    left.delete(match);
    right.delete(item);
  }
}
