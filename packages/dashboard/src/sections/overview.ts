import { isComplete, type Report, severities } from "@codex-cc/review-schema";
import type { History } from "../history.ts";
import { type Html, html } from "../html.ts";
import { toTrend } from "../trend.ts";
import { formatCompact, formatNumber, plural } from "../wording.ts";
import { sumUsage } from "./usage.ts";

// Shown instead of a zero that would read as good news.
const UNKNOWN = "–";

/** The four figures at the top of the page. */
export function renderOverview(reports: readonly Report[], history: History): Html {
  return html`<dl class="overview" id="overview">
    ${[openTile(reports, history), trendTile(reports), incompleteTile(reports), tokenTile(reports)]}
  </dl>`;
}

function openTile(reports: readonly Report[], { open, stale, unanswered }: History): Html {
  if (!reports.some(isComplete)) return tile("Open findings", UNKNOWN, "No review has completed");
  const counts = severities.map((severity) => {
    const count = open.filter((finding) => finding.severity === severity).length;
    return count > 0 && html`<span class="key ${severity}">${count} ${severity}</span> `;
  });
  const notes = [
    open.length > 0 ? counts : "In the latest completed reviews",
    stale.length > 0 && html`<div>Plus ${formatNumber(stale.length)} from older reviews</div>`,
    unanswered.length > 0 && html`<div class="warn">May be out of date</div>`,
  ];
  return tile("Open findings", formatNumber(open.length), html`${notes}`);
}

function trendTile(reports: readonly Report[]): Html {
  const trend = toTrend(reports);
  if (!trend) return tile("Findings per review", UNKNOWN, "A trend needs two completed reviews");
  const [now, before] = [formatNumber(trend.now), formatNumber(trend.before)];
  const direction =
    trend.now < trend.before
      ? html`<span class="good">↓ Down from ${before}</span>`
      : html`<span class="bad">↑ Up from ${before}</span>`;
  const period =
    trend.window === 1
      ? "Last review against the one before"
      : `Last ${trend.window} against the ${trend.window} before`;
  const note = html`${now === before ? "No change" : direction}
    <div>${period}</div>`;
  return tile("Findings per review", now, note);
}

function incompleteTile(reports: readonly Report[]): Html {
  const count = reports.filter((report) => !isComplete(report)).length;
  return tile("Did not complete", formatNumber(count), `Of ${plural(reports.length, "review")}`);
}

function tokenTile(reports: readonly Report[]): Html {
  const { measured, input, output } = sumUsage(reports);
  if (measured === 0) return tile("Tokens", UNKNOWN, "Codex reported none");
  const note = `In the ${plural(measured, "review")} with a count`;
  return tile("Tokens", formatCompact(input + output), note);
}

function tile(label: string, figure: string, note: Html | string): Html {
  return html`<div class="card">
    <dt>${label}</dt>
    <dd class="figure">${figure}</dd>
    <dd class="muted">${note}</dd>
  </div>`;
}
