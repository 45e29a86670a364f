import { type Html, html } from "../html.ts";
import { formatNumber, KIND_NAMES } from "../wording.ts";
import type { SelectedReview, Selection } from "./select.ts";
import { renderTable } from "./table.ts";

/** Token use by kind of review. */
export function renderUsage({ reviews, isBySeverity }: Selection): Html {
  const rows = Object.entries(KIND_NAMES).flatMap(([kind, name]) => {
    const ofKind = reviews.filter((review) => review.kind === kind);
    return ofKind.length > 0 ? [toRow(name, ofKind)] : [];
  });
  const columns = ["Kind", "Reviews", "Counted", "Input", "Cached", "Output"];
  return html`<section id="usage">
    <h2>Token use</h2>
    <p class="muted">
      Cached input is part of input. Codex does not give a count for every review.
      ${isBySeverity && "A review counts whatever the severity of its findings."}
    </p>
    <div class="card">${renderTable("Token use", columns, [...rows, toRow("All", reviews)])}</div>
  </section>`;
}

export function sumUsage(
  reviews: readonly SelectedReview[],
): Record<"measured" | "input" | "cached" | "output", number> {
  const usages = reviews.flatMap((review) => review.usage ?? []);
  return {
    measured: usages.length,
    input: usages.reduce((sum, usage) => sum + usage.input_tokens, 0),
    cached: usages.reduce((sum, usage) => sum + usage.cached_input_tokens, 0),
    output: usages.reduce((sum, usage) => sum + usage.output_tokens, 0),
  };
}

function toRow(name: string, reviews: readonly SelectedReview[]): string[] {
  const { measured, input, cached, output } = sumUsage(reviews);
  const tokens = [input, cached, output].map((sum) => (measured > 0 ? formatNumber(sum) : "–"));
  return [name, formatNumber(reviews.length), formatNumber(measured), ...tokens];
}
