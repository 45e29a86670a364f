import {
  describeQuote,
  type Finding,
  type Report,
  type ReportFinding,
  type RequestQuote,
  sortFindings,
} from "@codex-cc/review-schema";
import { branchName, locationOf } from "../wording.ts";
import type { FindingRow, Mention, Status } from "./rows.ts";

/** A finding as codex-cc tracks it. The dashboard decides nothing about its status. */
export interface FindingWithStatus extends Finding, RequestQuote {
  id: string;
  status: Status;
  grounded: boolean;
  excerpt: string | null;
  branch: string | null;
  lines_changed: boolean;
  dismissal_reason: string | null;
  withdrawal_reason: string | null;
  /** The status after each event, oldest first. */
  history: { at: string; status: Status }[];
}

/** Makes a row of each finding, and says which rows each report mentions. `reports` are newest first. */
export function linkFindings(
  tracked: FindingWithStatus[],
  reports: Report[],
  now: Date,
): { findings: FindingRow[]; mentions: Mention[][] } {
  const rows = tracked.map((finding, key) => toRowWithStatus(finding, key, now));
  const byId = new Map(rows.map((row) => [row.id, row]));
  // A report without ids can be tied to a row only by its text.
  const byText = new Map(rows.flatMap((row) => textKeysOf(row).map((key) => [key, row])));
  const rowOf = (finding: ReportFinding, report: Report) => {
    const keys = finding.id ? [] : textKeysOf(finding);
    let row = finding.id ? byId.get(finding.id) : keys.map((key) => byText.get(key)).find(Boolean);
    if (!row) rows.push((row = toRowWithoutStatus(finding, rows.length, report)));
    byId.set(row.id, row);
    for (const key of keys) byText.set(key, row);
    row.report ??= report.id;
    row.paths = [...new Set([...row.paths, finding.file])];
    row.branches = [...new Set([...row.branches, branchName(report)])];
    row.ratings.unshift([Date.parse(report.created_at), finding.severity]);
    row.kinds = [...new Set([...row.kinds, report.kind])];
    return row;
  };
  const reported = reports.map((report) => ({
    report,
    own: new Map((report.findings ?? []).map((each) => [rowOf(each, report), each])),
  }));

  // A review that names a finding only by its id means it as it was last worded before that.
  const lastWords = new Map<FindingRow, Finding>();
  const mentions = reported.toReversed().map(({ report, own }) => {
    for (const [row, finding] of own) lastWords.set(row, finding);
    const withIds = (state: Mention["state"], ids: string[] = []) =>
      ids.flatMap((id) => byId.get(id) ?? []).map((row) => [row, state] as const);
    const withdrawn = report.withdrawn?.map(({ id }) => id);
    const states = new Map([
      ...[...own].map(([row, finding]) => [row, stateOf(finding, report)] as const),
      ...withIds("still open", report.still_open),
      ...withIds("resolved", report.resolved),
      ...withIds("withdrawn", withdrawn),
    ]);
    return [...states].map(([row, state]): Mention => {
      const words = lastWords.get(row) ?? row;
      const { severity, title } = words;
      return { finding: row.key, id: row.id, state, severity, title, location: locationOf(words) };
    });
  });
  return { findings: inListOrder(rows), mentions: mentions.reverse() };
}

function textKeysOf({
  file,
  title,
  body,
  excerpt,
}: Finding & { excerpt: string | null }): string[] {
  return [body, excerpt].map((text) => JSON.stringify([file, title, text]));
}

function stateOf(
  { id, status }: ReportFinding,
  { still_open: stillOpen }: Report,
): Mention["state"] {
  if (!id || !stillOpen) return "found";
  if (status === "dismissed") return "dismissed";
  return stillOpen.includes(id) ? "still open" : "new";
}

function toRowWithStatus(finding: FindingWithStatus, key: number, now: Date): FindingRow {
  const times: number[] = [];
  for (const { at, status } of [...finding.history, { at: now, status: finding.status }]) {
    const wasOpen = times.length % 2 === 1;
    if (wasOpen !== (status === "open")) times.push(new Date(at).getTime());
  }
  return {
    ...toRowWithoutStatus(finding, key, finding),
    status: finding.withdrawal_reason ? "withdrawn" : finding.status,
    linesChanged: finding.lines_changed,
    reason: finding.dismissal_reason ?? finding.withdrawal_reason ?? "",
    openedAndClosedAt: times,
  };
}

function toRowWithoutStatus(
  finding: ReportFinding | FindingWithStatus,
  key: number,
  source: { branch: string | null },
): FindingRow {
  const { id = null, severity, title, body, file, line_start, line_end } = finding;
  const { confidence, recommendation, grounded, excerpt } = finding;
  const branch = branchName(source);
  return {
    key,
    id,
    status: "untracked",
    severity,
    title,
    body,
    file,
    line_start,
    line_end,
    confidence,
    recommendation,
    grounded,
    quote: describeQuote(finding),
    excerpt,
    branch,
    linesChanged: false,
    reason: "",
    paths: [file],
    branches: [branch],
    kinds: [],
    ratings: [],
    report: null,
    openedAndClosedAt: [],
  };
}

function inListOrder(rows: FindingRow[]): FindingRow[] {
  const changedAt = (row: FindingRow) => row.openedAndClosedAt.at(-1) ?? 0;
  const latestFirst = rows.toSorted((a, b) => changedAt(b) - changedAt(a));
  return [
    ...sortFindings(latestFirst.filter(({ status }) => status === "open")),
    ...latestFirst.filter(({ status }) => status !== "open"),
  ];
}
