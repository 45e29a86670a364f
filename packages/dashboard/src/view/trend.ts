import { severities, type Severity } from "@codex-cc/review-schema";
import { type FindingRow, hasClearAnswer } from "../data/rows.ts";
import type { Selection } from "./select.ts";

/** As many bars as stay distinct on a phone. */
const MAX_BARS = 40;

/** The findings that were open after some reviews in a row. */
export interface Bar {
  /** That of the last of them. `null` is now. */
  time: number | null;
  counts: { severity: Severity; count: number }[];
  total: number;
  /** How many of them gave no clear answer. */
  unclear: number;
}

/** Oldest first. A last bar shows the present, if findings were closed or opened since the last review. */
export function toBars({ reviews, findings }: Selection): { bars: Bar[]; reviewsPerBar: number } {
  const reviewsPerBar = Math.ceil(reviews.length / MAX_BARS);
  const bars: Bar[] = [];
  // Counted from the newest, so that it is the oldest bar that may be short of reviews.
  for (let start = 0; start < reviews.length; start += reviewsPerBar) {
    const own = reviews.slice(start, start + reviewsPerBar);
    const unclear = own.filter((each) => !hasClearAnswer(each)).length;
    bars.unshift({ ...countOpen(findings, own[0]?.time ?? 0), unclear });
  }
  const now = { ...countOpen(findings, null), unclear: 0 };
  return { bars: now.total === bars.at(-1)?.total ? bars : [...bars, now], reviewsPerBar };
}

/** The findings that were open at a time. `null` is now. */
export function countOpen(findings: FindingRow[], time: number | null): Omit<Bar, "unclear"> {
  const open = findings.filter(
    ({ openedAndClosedAt }) =>
      openedAndClosedAt.filter((at) => at <= (time ?? Infinity)).length % 2 === 1,
  );
  const counts = severities.map((severity) => ({
    severity,
    count: open.filter((finding) => finding.severity === severity).length,
  }));
  return { time, counts, total: open.length };
}
