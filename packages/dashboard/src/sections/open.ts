import { isComplete, type Report } from "@codex-cc/review-schema";
import { type History, type OpenFinding, STALE_DAYS } from "../history.ts";
import { type Html, html } from "../html.ts";
import { branchName, formatTime, KIND_NAMES } from "../wording.ts";
import { filterAttributes } from "./filters.ts";
import { renderFinding } from "./finding.ts";
import { renderCount, renderList } from "./list.ts";

/** Later findings start closed, so that the rest of the page stays within reach. */
const EXPANDED = 5;

/** What the latest reviews found, most severe first. */
export function renderOpen({ entries, open, stale, unanswered }: History): Html {
  const known = entries.some(({ report }) => isComplete(report));
  const nothing = known
    ? "Nothing is open from recent reviews."
    : "No review has completed, so nothing is known about this code yet.";
  const rows = open.map((finding, index) => renderOpenFinding(finding, index < EXPANDED));
  return html`<section id="open">
      <h2>Open findings ${open.length > 0 && renderCount(open.length)}</h2>
      <p class="muted">From the latest completed review of each kind on each branch.</p>
      ${unanswered.length > 0 && renderUnanswered(unanswered)}
      ${open.length > 0 ? renderList(rows, 25) : html`<p class="card empty">${nothing}</p>`}
    </section>
    ${stale.length > 0 && renderStale(stale)}`;
}

function renderUnanswered(reports: readonly Report[]): Html {
  return html`<details class="notice" ${reports.length <= 3 && "open"}>
    <summary>This list may be out of date: the last attempt at these did not complete</summary>
    <ul>
      ${reports.map((report) => html`<li>${describe(report)}</li>`)}
    </ul>
  </details>`;
}

function renderStale(findings: readonly OpenFinding[]): Html {
  const rows = findings.map((finding) => renderOpenFinding(finding, false));
  return html`<details id="stale">
    <summary>From older reviews ${renderCount(findings.length)}</summary>
    <p class="muted">
      Never followed up, and over ${STALE_DAYS} days older than the newest completed review. Their
      branches may be merged or gone.
    </p>
    ${renderList(rows, 25)}
  </details>`;
}

function renderOpenFinding(finding: OpenFinding, expanded: boolean): Html {
  const { reports, isNew } = finding;
  const origin = reports.map((report) => `${describe(report)}.`).join(" ");
  return renderFinding(finding, { expanded, isNew, origin, scope: filterAttributes(reports) });
}

function describe(report: Report): string {
  const time = formatTime(report.created_at);
  return `${KIND_NAMES[report.kind]} review on ${branchName(report)}, ${time}`;
}
