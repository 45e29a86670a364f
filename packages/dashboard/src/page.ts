import type { Report } from "@codex-cc/review-schema";
import { SCRIPT } from "./assets/script.ts";
import { STYLES } from "./assets/styles.ts";
import { buildHistory } from "./history.ts";
import { type Html, html } from "./html.ts";
import { contentSecurityPolicy } from "./policy.ts";
import { renderChart } from "./sections/chart.ts";
import { renderFilters } from "./sections/filters.ts";
import { renderOpen } from "./sections/open.ts";
import { renderOverview } from "./sections/overview.ts";
import { renderHistory, renderIncomplete } from "./sections/reviews.ts";
import { renderUsage } from "./sections/usage.ts";
import { formatTime, plural } from "./wording.ts";

export interface DashboardInput {
  repository: string;
  /** Newest first. */
  reports: Report[];
  /** One for each saved report that could not be read. */
  warnings: string[];
  generatedAt: Date;
}

/** Renders the dashboard as one HTML page that needs no server and no network. */
export async function renderDashboard(input: DashboardInput): Promise<string> {
  const { repository, reports, warnings, generatedAt } = input;
  const policy = await contentSecurityPolicy(SCRIPT, STYLES);
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${{ markup: policy }}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Codex reviews: ${repository}</title>
        <link rel="icon" href="data:," />
        ${{ markup: `<style>${STYLES}</style>` }}
      </head>
      <body>
        <header>
          <div>
            <p class="muted">Codex reviews</p>
            <h1>${repository}</h1>
          </div>
          <p class="muted">
            ${plural(reports.length, "review")} as of ${formatTime(generatedAt)}. Times are UTC.
          </p>
        </header>
        <main>
          ${warnings.length > 0 && renderWarnings(warnings)}
          ${reports.length > 0 ? renderReports(reports) : renderEmpty()}
        </main>
      </body>
    </html>`.markup;
}

function renderReports(reports: readonly Report[]): Html {
  const history = buildHistory(reports);
  return html`${[
    renderOverview(reports, history),
    renderChart(reports),
    renderFilters(reports),
    renderOpen(history),
    renderIncomplete(history.entries),
    renderHistory(history.entries),
    renderUsage(reports),
    { markup: `<script>${SCRIPT}</script>` },
  ]}`;
}

function renderWarnings(warnings: readonly string[]): Html {
  return html`<details class="notice" id="warnings" ${warnings.length <= 3 && "open"}>
    <summary>${plural(warnings.length, "warning")}: this page may be missing reviews</summary>
    <ul>
      ${warnings.map((warning) => html`<li>${warning}</li>`)}
    </ul>
  </details>`;
}

function renderEmpty(): Html {
  return html`<section class="card empty">
    <h2>No reviews to show yet</h2>
    <p>
      Run <code>/codex:review</code> or <code>/codex:adversarial-review</code> in Claude Code, or
      <code>codex-cc review</code> in a terminal. Then make this page again.
    </p>
  </section>`;
}
