import { isComplete, type Report, type Severity, severities } from "@codex-cc/review-schema";

/** As many bars as stay distinct on a phone. */
const MAX_BARS = 40;
const MAX_WINDOW = 20;

/** Consecutive reviews, drawn as one bar. */
export interface Bar {
  from: string;
  to: string;
  completed: number;
  incomplete: number;
  /** Findings per completed review, most severe first. A failed review is not a zero. */
  means: { severity: Severity; mean: number }[];
  total: number;
}

/** Groups reports, given newest first, into bars from oldest to newest. */
export function toBars(reports: readonly Report[]): { bars: Bar[]; reviewsPerBar: number } {
  const reviewsPerBar = Math.ceil(reports.length / MAX_BARS);
  const bars: Bar[] = [];
  // Counted from the newest, so that it is the oldest bar that may be short of reviews.
  for (let start = 0; start < reports.length; start += reviewsPerBar) {
    bars.unshift(toBar(reports.slice(start, start + reviewsPerBar)));
  }
  return { bars, reviewsPerBar };
}

/** Findings per review in the latest `window` completed reviews, and in as many before them. */
export function toTrend(
  reports: readonly Report[],
): { window: number; now: number; before: number } | undefined {
  const completed = reports.filter(isComplete);
  const window = Math.min(MAX_WINDOW, Math.floor(completed.length / 2));
  if (window === 0) return undefined;
  const meanFrom = (start: number) => toBar(completed.slice(start, start + window)).total;
  return { window, now: meanFrom(0), before: meanFrom(window) };
}

function toBar(reports: readonly Report[]): Bar {
  const completed = reports.filter(isComplete);
  const findings = completed.flatMap((report) => report.findings);
  const perReview = (count: number) => count / Math.max(1, completed.length);
  return {
    from: reports.at(-1)?.created_at ?? "",
    to: reports.at(0)?.created_at ?? "",
    completed: completed.length,
    incomplete: reports.length - completed.length,
    means: severities.map((severity) => ({
      severity,
      mean: perReview(findings.filter((finding) => finding.severity === severity).length),
    })),
    total: perReview(findings.length),
  };
}
