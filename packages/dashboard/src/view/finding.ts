import type { FindingRow } from "../data/rows.ts";
import { type Html, html } from "../html.ts";
import { locationOf, SEVERITY_NAMES } from "../wording.ts";

/** One finding, as a row that opens to its explanation and code. */
export function renderFinding(finding: FindingRow, isExpanded: boolean): Html {
  const { id, severity, title, body, recommendation, grounded, branch, reason, report } = finding;
  const isWithdrawn = finding.status === "withdrawn";
  // A shared dismissal has only the title and the place.
  const isFromElsewhere = report === null && body === "";
  return html`<li class="finding ${severity}">
    <details data-key="${finding.key}" ${isExpanded && "open"}>
      <summary>
        <span class="key">${SEVERITY_NAMES[severity]}</span>
        <span class="title">
          <bdi>${title}</bdi>
          ${!grounded && html`<span class="tag warn">Ungrounded</span>`}
          ${finding.linesChanged && html`<span class="tag">Edited since</span>`}
        </span>
        <code class="location muted">${locationOf(finding)}</code>
        <code class="origin muted">${[id, branch].filter(Boolean).join(" · ")}</code>
      </summary>
      <div class="detail">
        ${reason && html`<p class="prose"><b>${isWithdrawn ? "Withdrawn" : "Dismissed"} because:</b> ${reason}</p>`}
        ${finding.quote && html`<p class="prose">${finding.quote}</p>`}
        <p class="prose">${body}</p>
        ${!grounded && html`<p class="warn">These lines are not in the reviewed code.</p>`}
        ${renderExcerpt(finding)}
        ${recommendation && html`<p class="prose"><b>Recommendation.</b> ${recommendation}</p>`}
        <p class="muted">
          ${isFromElsewhere ? "Reported in another clone." : `Confidence ${Math.round(finding.confidence * 100)}%.`}
          ${report && `Last reported in ${report}.`}
          ${finding.status === "open" && html`Fix it with <code>/codex:rescue --finding ${id}</code> or close it with <code>/codex:dismiss ${id}</code>`}
        </p>
      </div>
    </details>
  </li>`;
}

function renderExcerpt({ excerpt, line_start: start, line_end: end }: FindingRow): Html | null {
  if (excerpt === null) return null;
  // The last line of a CRLF file's excerpt has lost its "\n" but not its "\r".
  const lines = excerpt.replace(/\r$/, "").split(/\r?\n/);
  // The numbers are drawn by the style sheet, so that copying the code leaves them behind.
  const rows = lines.map((line, i) => html`<code data-line="${start + i}">${line}</code>`);
  const cut = start + lines.length <= end;
  return html`<div class="excerpt">
    ${rows} ${cut && html`<span class="muted">Continues to line ${end}</span>`}
  </div>`;
}
