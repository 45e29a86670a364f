import {
  type Comparison,
  compareReports,
  type CompleteReport,
  isComplete,
  type Report,
  type ReportFinding,
  sortFindings,
} from "@codex-cc/review-schema";

/** Reports do not say when a branch is merged or dropped, so age has to stand in for that. */
export const STALE_DAYS = 14;

export interface Entry {
  report: Report;
  /** Absent when the review did not complete, or has nothing to be compared with. */
  changes?: Extract<Comparison, { kind: "compared" }> & { since: Report };
}

export interface OpenFinding extends ReportFinding {
  /** The reviews that report it, all on one branch. The wording is the first one's. */
  reports: [Report, ...Report[]];
  /** Whether each of them reports it for the first time. */
  isNew: boolean;
}

type CompleteEntry = Entry & { report: CompleteReport };

export interface History {
  /** Newest first. */
  entries: Entry[];
  /** The findings of each series' latest completed review, most severe first. */
  open: OpenFinding[];
  /** The same, for series last completed over `STALE_DAYS` before the newest completed review. */
  stale: OpenFinding[];
  /** Recent reviews that did not complete and that nothing has followed in their series. */
  unanswered: Report[];
}

/**
 * Works out what is open and what changed, from reports given newest first.
 *
 * A series is one kind of review on one branch. Kinds are kept apart because they look at
 * different things: the gate's approval of one small edit must not close an adversarial finding.
 */
export function buildHistory(reports: readonly Report[]): History {
  const latest = new Map<string, Report>();
  const completed = new Map<string, CompleteEntry>();
  const entries = reports.toReversed().map((report): Entry => {
    const series = JSON.stringify([report.branch, report.kind]);
    latest.set(series, report);
    if (!isComplete(report)) return { report };
    const entry = { report, changes: compare(completed.get(series)?.report, report) };
    completed.set(series, entry);
    return entry;
  });

  const cutoff = staleBefore(reports.find(isComplete));
  const isRecent = (report: Report) => Date.parse(report.created_at) >= cutoff;
  const current = [...completed.values()].toSorted((a, b) => newestFirst(a.report, b.report));
  return {
    entries: entries.toReversed(),
    open: mergeFindings(current.filter(({ report }) => isRecent(report))),
    stale: mergeFindings(current.filter(({ report }) => !isRecent(report))),
    unanswered: [...latest.values()]
      .filter((report) => !isComplete(report) && isRecent(report))
      .toSorted(newestFirst),
  };
}

function compare(older: Report | undefined, newer: Report): Entry["changes"] {
  // Two reviews made off any branch may be of unrelated code.
  if (!older || newer.branch === null) return undefined;
  const comparison = compareReports(older, newer);
  return comparison.kind === "compared" ? { ...comparison, since: older } : undefined;
}

/** Lists a finding once for each branch, at its worst, however many kinds of review report it. */
function mergeFindings(entries: readonly CompleteEntry[]): OpenFinding[] {
  const findings = entries.flatMap(({ report, changes }) =>
    report.findings.map((finding): OpenFinding => ({
      ...finding,
      reports: [report],
      isNew: changes?.new.includes(finding) ?? false,
    })),
  );
  const merged = new Map<string, OpenFinding>();
  for (const finding of sortFindings(findings)) {
    const key = JSON.stringify([finding.reports[0].branch, finding.fingerprint]);
    const first = merged.get(key);
    if (first) {
      first.reports.push(...finding.reports);
      first.isNew &&= finding.isNew;
    } else merged.set(key, finding);
  }
  return [...merged.values()];
}

function staleBefore(newest: Report | undefined): number {
  return newest ? Date.parse(newest.created_at) - STALE_DAYS * 86_400_000 : -Infinity;
}

function newestFirst(a: Report, b: Report): number {
  return Date.parse(b.created_at) - Date.parse(a.created_at);
}
