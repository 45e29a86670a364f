import { severities } from "@codex-cc/review-schema";
import { type Html, html } from "../html.ts";
import { formatDay, formatNumber, formatTime, plural, SEVERITY_NAMES } from "../wording.ts";
import type { Selection } from "./select.ts";
import { renderTable } from "./table.ts";
import { type Bar, toBars } from "./trend.ts";

// Heights are in pixels and widths in percent, so the chart stretches while its text does not.
const BASELINE = 140;
const PLOT_HEIGHT = 124;
const MAX_BAR_WIDTH = 6;

/** A stacked bar chart of the open findings, with the same figures as a table. */
export function renderChart(selection: Selection): Html {
  const { bars, reviewsPerBar } = toBars(selection);
  const ticks = chooseTicks(Math.max(...bars.map((bar) => bar.total)));
  const scale = PLOT_HEIGHT / Math.max(...ticks);
  const slot = 100 / bars.length;
  const caption =
    reviewsPerBar === 1
      ? "After each review, oldest first."
      : `After every ${reviewsPerBar} reviews, oldest first.`;
  return html`<section class="card chart" id="chart">
    <div class="heading">
      <div>
        <h2>Open findings over time</h2>
        <p class="muted">${caption}</p>
      </div>
      ${renderLegend(bars)}
    </div>
    <svg role="img" aria-label="Bar chart of open findings. A table has the same figures.">
      ${ticks.map((tick) => renderGridLine(tick, BASELINE - tick * scale))}
      ${bars.map((bar, index) => renderBar(bar, slot * (index + 0.5), slot, scale))}
      ${renderDates(bars, slot)}
    </svg>
    <details data-key="table">
      <summary class="muted">Show as a table</summary>
      ${renderFigures(bars)}
    </details>
  </section>`;
}

/** Round values from zero up to the first that is not below `highest`. */
function chooseTicks(highest: number): number[] {
  const rough = Math.max(1, highest / 4);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  return Array.from({ length: Math.max(1, Math.ceil(highest / step)) + 1 }, (_, i) => i * step);
}

function renderLegend(bars: readonly Bar[]): Html {
  return html`<p class="muted">
    ${severities.map((name) => html`<span class="key ${name}">${SEVERITY_NAMES[name]}</span> `)}
    ${bars.some(isClean) && html`<span class="key clean">None</span>`}
    ${bars.some((bar) => bar.unclear > 0) && html`<span class="cross">× A review gave no clear answer</span>`}
  </p>`;
}

function renderGridLine(value: number, y: number): Html {
  return html`<line x2="100%" y1="${round(y)}" y2="${round(y)}" />
    <text x="-8" y="${round(y + 4)}" text-anchor="end">${formatNumber(value)}</text>`;
}

function renderBar(bar: Bar, centre: number, slot: number, scale: number): Html {
  const width = Math.min(slot * 0.72, MAX_BAR_WIDTH);
  const block = (name: string, y: number, height: number) =>
    html`<rect
      class="${name}"
      x="${round(centre - width / 2)}%"
      width="${round(width)}%"
      y="${round(y)}"
      height="${round(height)}"
    />`;
  let top = BASELINE;
  const blocks = bar.counts.map(({ severity, count }) => {
    top -= count * scale;
    return count > 0 && block(severity, top, count * scale);
  });
  const cross = html`<text class="cross" x="${round(centre)}%" y="${round(top - 2)}">×</text>`;
  return html`<g>
    <title>${describe(bar)}</title>
    ${[blocks, isClean(bar) && block("clean", BASELINE - 3, 3), bar.unclear > 0 && cross]}
  </g>`;
}

function renderDates(bars: readonly Bar[], slot: number): Html[] {
  const times = bars.flatMap(({ time }) => time ?? []);
  // Over a few days, dates alone would repeat.
  const format = Math.max(...times) - Math.min(...times) < 7 * 86_400_000 ? formatTime : formatDay;
  const label = (time: number | null, x: number, anchor: string, name = "") =>
    html`<text class="${name}" x="${round(x)}%" y="${BASELINE + 20}" text-anchor="${anchor}"
      >${time === null ? "Now" : format(time)}</text
    >`;
  const every = Math.ceil(bars.length / 4);
  return bars.flatMap(({ time }, index) => {
    const centre = slot * (index + 0.5);
    if (bars.length <= 2) return label(time, centre, "middle");
    // Among many bars, a label centred under the first or last would overhang the edge.
    if (index === 0) return label(time, 0, "start");
    if (index === bars.length - 1) return label(time, 100, "end");
    const fits = index % every === 0 && centre > 24 && centre < 78;
    return fits ? label(time, centre, "middle", "wide-only") : [];
  });
}

function renderFigures(bars: readonly Bar[]): Html {
  const columns = ["When", ...Object.values(SEVERITY_NAMES), "No clear answer"];
  const rows = bars.map((bar) => [
    whenOf(bar),
    ...[...bar.counts.map(({ count }) => count), bar.unclear].map(formatNumber),
  ]);
  return renderTable("Open findings over time", columns, rows);
}

function describe(bar: Bar): string {
  return `${whenOf(bar)}: ${plural(bar.total, "open finding")}`;
}

function whenOf({ time }: Bar): string {
  return time === null ? "Now" : formatTime(time);
}

function isClean(bar: Bar): boolean {
  return bar.unclear === 0 && bar.total === 0;
}

function round(value: number): number {
  return Math.round(value * 100) / 100;
}
