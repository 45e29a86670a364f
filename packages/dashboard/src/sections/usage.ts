import type { Report } from "@codex-cc/review-schema";
import { type Html, html } from "../html.ts";
import { formatNumber, KIND_NAMES } from "../wording.ts";
import { renderTable } from "./table.ts";

/** Token use by kind of review. */
export function renderUsage(reports: readonly Report[]): Html {
  const rows = Object.entries(KIND_NAMES).flatMap(([kind, name]) => {
    const ofKind = reports.filter((report) => report.kind === kind);
    return ofKind.length > 0 ? [toRow(name, ofKind)] : [];
  });
  const columns = ["Kind", "Reviews", "Counted", "Input", "Cached", "Output"];
  return html`<section id="usage">
    <h2>Token use</h2>
    <p class="muted">
      All reviews, whatever the filters. Cached input is part of input. Codex does not give a count
      for every review.
    </p>
    <div class="card">${renderTable("Token use", columns, [...rows, toRow("All", reports)])}</div>
  </section>`;
}

export function sumUsage(
  reports: readonly Report[],
): Record<"measured" | "input" | "cached" | "output", number> {
  const usages = reports.flatMap((report) => report.usage ?? []);
  return {
    measured: usages.length,
    input: usages.reduce((sum, usage) => sum + usage.input_tokens, 0),
    cached: usages.reduce((sum, usage) => sum + usage.cached_input_tokens, 0),
    output: usages.reduce((sum, usage) => sum + usage.output_tokens, 0),
  };
}

function toRow(name: string, reports: readonly Report[]): string[] {
  const { measured, input, cached, output } = sumUsage(reports);
  const tokens = [input, cached, output].map((sum) => (measured > 0 ? formatNumber(sum) : "–"));
  return [name, formatNumber(reports.length), formatNumber(measured), ...tokens];
}
