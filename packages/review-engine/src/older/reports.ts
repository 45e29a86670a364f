// Reports of the first release have findings without ids, and say nothing of what became of them.
import { isComplete, type Report, type ReportFinding } from "@codex-cc/review-schema";
import { findLines, hashLines } from "../findings/anchor.ts";
import type { Checkout } from "../findings/checkout.ts";
import { readCode } from "../findings/code.ts";
import type { FindingEvent } from "../findings/events.ts";
import { foldEvents, type TrackedFinding } from "../findings/fold.ts";
import { takeFindingId } from "../findings/id.ts";
import { titleKey } from "../findings/repeats.ts";

/**
 * Returns the events that start tracking such findings: those whose lines are still in the checkout,
 * and those of the last completed review of each kind on each other branch. The rest were most likely
 * fixed long ago, and no review would ever close them. `reports` are newest first.
 */
export async function adoptOlderFindings(
  reports: Report[],
  known: TrackedFinding[],
  { root, tree, branch: here }: Checkout,
  signal: AbortSignal,
): Promise<FindingEvent[]> {
  const older = reports.filter(({ binding }) => binding === undefined);
  const seriesOf = ({ branch, kind }: Report) => `${kind} ${branch}`;
  const completed = older.filter(isComplete).toReversed();
  const latest = new Map(completed.map((report) => [seriesOf(report), report.id]));
  const latestIds = new Set<string | null>(latest.values());

  const taken = new Set(known.map(({ id }) => id));
  const seen = new Set(known.map(({ finding }) => sameFindingKey(finding)));
  const adopted = new Set(known.flatMap(({ history }) => history.map(({ report }) => report)));
  const events = older.flatMap((report) =>
    (report.findings ?? []).flatMap((finding) => {
      const key = sameFindingKey(finding);
      const isKnown = seen.has(key) || adopted.has(report.id);
      seen.add(key);
      return isKnown ? [] : toEvent(takeFindingId(key, taken), finding, report);
    }),
  );
  const code = await readCode(root, tree, foldEvents(events), signal);
  return events.filter(({ report, anchor, finding, branch }) => {
    if (anchor && findLines(anchor, code.get(finding.file)?.hashes ?? [])) return true;
    const isKnownToBeGone = anchor !== null && branch.name === here;
    return latestIds.has(report) && !isKnownToBeGone;
  });
}

function sameFindingKey({ file, title, excerpt }: TrackedFinding["finding"]): string {
  return JSON.stringify([file, titleKey(title), excerpt]);
}

function toEvent(
  id: string,
  reported: ReportFinding,
  { id: report, created_at: at, branch, target, verdict }: Report,
): FindingEvent & { kind: "reported" } {
  const { fingerprint: _, ...finding } = reported;
  const lines =
    finding.excerpt === null
      ? null
      : hashLines(finding.excerpt.split("\n")).map(({ bare }) => bare);
  return {
    id,
    step: 1,
    kind: "reported",
    at,
    report,
    finding,
    status: "open",
    objection: finding.grounded && verdict === "needs-attention" ? finding.severity : null,
    branch: { name: branch, key: target.kind === "commit" ? null : branch },
    anchor: lines && {
      start: finding.line_start,
      lines,
      above: [],
      below: [],
      neighbours_needed: 0,
    },
    score_before: -1,
    change: { base: target.base, head: target.head, files: [] },
  };
}
