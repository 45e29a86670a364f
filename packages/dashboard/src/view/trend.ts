import { type Severity, severities } from "@codex-cc/review-schema";
import { isClear } from "../data/outcome.ts";
import type { FindingRow } from "../data/rows.ts";
import type { Selection } from "./select.ts";

/** As many bars as stay distinct on a phone. */
const MAX_BARS = 40;
const MAX_REVIEWS_BACK = 20;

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
    bars.unshift(toBar(findings, own[0]?.time ?? 0, own.filter((each) => !isClear(each)).length));
  }
  const now = toBar(findings, null, 0);
  return { bars: now.total === bars.at(-1)?.total ? bars : [...bars, now], reviewsPerBar };
}

/** How many findings were open half of the reviews ago, or `MAX_REVIEWS_BACK` ago at most. */
export function findEarlierCount({
  reviews,
  findings,
}: Selection): { reviewsBack: number; count: number } | undefined {
  const reviewsBack = Math.min(MAX_REVIEWS_BACK, Math.floor(reviews.length / 2));
  const then = reviews[reviewsBack];
  if (!then || reviewsBack === 0) return undefined;
  return { reviewsBack, count: toBar(findings, then.time, 0).total };
}

export function toBar(findings: FindingRow[], time: number | null, unclear: number): Bar {
  const open = findings.filter(
    ({ turns }) => turns.filter((turn) => time === null || turn <= time).length % 2 === 1,
  );
  const counts = severities.map((severity) => ({
    severity,
    count: open.filter((finding) => finding.severity === severity).length,
  }));
  return { time, counts, total: open.length, unclear };
}
