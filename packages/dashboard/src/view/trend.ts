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
export function toBars(selection: Selection): { bars: Bar[]; reviewsPerBar: number } {
  const { reviews } = selection;
  const reviewsPerBar = Math.ceil(reviews.length / MAX_BARS);
  const bars: Bar[] = [];
  // Counted from the newest, so that it is the oldest bar that may be short of reviews.
  for (let start = 0; start < reviews.length; start += reviewsPerBar) {
    const own = reviews.slice(start, start + reviewsPerBar);
    const unclear = own.filter((each) => !hasClearAnswer(each)).length;
    bars.unshift({ ...countOpen(selection, own[0]?.time ?? 0), unclear });
  }
  const now = { ...countOpen(selection, null), unclear: 0 };
  const isAsLast = JSON.stringify(now.counts) === JSON.stringify(bars.at(-1)?.counts);
  return { bars: isAsLast ? bars : [...bars, now], reviewsPerBar };
}

/** The findings that were open at a time, as they were rated then. `null` is now. */
export function countOpen(selection: Selection, time: number | null): Omit<Bar, "unclear"> {
  const open = selection.ofAnySeverity
    .filter(
      (row) => row.openedAndClosedAt.filter((at) => at <= (time ?? Infinity)).length % 2 === 1,
    )
    .map((row) => severityAt(row, time))
    .filter((severity) => selection.severities.includes(severity));
  const counts = severities.map((severity) => ({
    severity,
    count: open.filter((each) => each === severity).length,
  }));
  return { time, counts, total: open.length };
}

function severityAt({ severity, ratings }: FindingRow, time: number | null): Severity {
  return time === null ? severity : (ratings.findLast(([at]) => at <= time)?.[1] ?? severity);
}
