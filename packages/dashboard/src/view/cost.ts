import { describeDuration } from "@codex-cc/review-schema/internal";
import type { FindingRow, ReviewRow } from "../data/rows.ts";
import { type Html, html } from "../html.ts";
import { formatNumber, KIND_NAMES } from "../wording.ts";
import type { Selection } from "./select.ts";
import { renderTable } from "./table.ts";

const COLUMNS = ["Kind", "Reviews", "Blocked", "Fixed", "Dismissed", "Withdrawn"];
const COST_COLUMNS = ["Time", "Tokens in", "Cached", "Tokens out"];

/** For each kind of review, what came of its findings and what it cost. */
export function renderCost({ reviews, findings, isBySeverity }: Selection): Html {
  const rows = Object.entries(KIND_NAMES).flatMap(([kind, name]) => {
    const ofKind = reviews.filter((review) => review.kind === kind);
    const found = findings.filter(({ kinds }) => kinds.some((each) => each === kind));
    return ofKind.length + found.length > 0 ? [toRow(name, ofKind, found)] : [];
  });
  const all = toRow("All", reviews, findings);
  return html`<section id="cost">
    <h2>Outcomes and cost</h2>
    <p class="muted">
      A finding counts for each kind of review that reported it. Blocks are of Claude's stops, not
      of pushes. Cached tokens are part of those that went in. A dash means that none was recorded.
      ${isBySeverity && "A review counts whatever the severity of its findings."}
    </p>
    <div class="card">
      ${renderTable("Outcomes and cost", [...COLUMNS, ...COST_COLUMNS], [...rows, all])}
    </div>
  </section>`;
}

/** `timed` and `counted` are how many reviews the sums of time and of tokens are over. */
export function sumCost(
  reviews: readonly ReviewRow[],
): Record<"timed" | "ms" | "counted" | "input" | "cached" | "output", number> {
  const durations = reviews.flatMap((review) => review.durationMs ?? []);
  const usages = reviews.flatMap((review) => review.usage ?? []);
  return {
    timed: durations.length,
    ms: durations.reduce((sum, ms) => sum + ms, 0),
    counted: usages.length,
    input: usages.reduce((sum, usage) => sum + usage.input_tokens, 0),
    cached: usages.reduce((sum, usage) => sum + usage.cached_input_tokens, 0),
    output: usages.reduce((sum, usage) => sum + usage.output_tokens, 0),
  };
}

function toRow(name: string, reviews: readonly ReviewRow[], findings: FindingRow[]): string[] {
  const { timed, ms, counted, input, cached, output } = sumCost(reviews);
  const stops = reviews.flatMap(({ hasBlocked }) => hasBlocked ?? []);
  const closed = ["resolved", "dismissed", "withdrawn"].map((wanted) =>
    findings.filter(({ status }) => status === wanted),
  );
  return [
    name,
    formatNumber(reviews.length),
    stops.length > 0 ? formatNumber(stops.filter(Boolean).length) : "–",
    ...closed.map(({ length }) => formatNumber(length)),
    timed > 0 ? describeDuration(ms) : "–",
    ...[input, cached, output].map((sum) => (counted > 0 ? formatNumber(sum) : "–")),
  ];
}
