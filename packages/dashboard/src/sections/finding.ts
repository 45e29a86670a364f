import type { ReportFinding } from "@codex-cc/review-schema";
import { type Html, html } from "../html.ts";
import { SEVERITY_NAMES } from "../wording.ts";

interface Options {
  expanded?: boolean;
  isNew?: boolean;
  /** Which review it comes from, where the surroundings do not say. */
  origin?: string;
  /** The same, as attributes for the filters. */
  scope?: Html;
}

/** One finding, as a row that opens to its explanation and code. */
export function renderFinding(finding: ReportFinding, options: Options = {}): Html {
  const { severity, title, body, recommendation, grounded } = finding;
  return html`<li
    class="finding ${severity}"
    data-severity="${severity}"
    data-file="${finding.file}"
    ${options.scope}
  >
    <details ${options.expanded && "open"}>
      <summary>
        <span class="key">${SEVERITY_NAMES[severity]}</span>
        <span class="title">
          <bdi>${title}</bdi>
          ${options.isNew && html`<span class="tag">New</span>`}
          ${!grounded && html`<span class="tag warn">Ungrounded</span>`}
        </span>
        <code class="muted">${location(finding)}</code>
      </summary>
      <div class="detail">
        <p class="prose">${body}</p>
        ${!grounded && html`<p class="warn">These lines are not in the reviewed code.</p>`}
        ${renderExcerpt(finding)}
        ${recommendation && html`<p class="prose"><b>Recommendation.</b> ${recommendation}</p>`}
        <p class="muted">${options.origin} Confidence ${Math.round(finding.confidence * 100)}%.</p>
      </div>
    </details>
  </li>`;
}

function location({ file, line_start: start, line_end: end }: ReportFinding): string {
  return start === end ? `${file}:${start}` : `${file}:${start}-${end}`;
}

function renderExcerpt({ excerpt, line_start: start, line_end: end }: ReportFinding): Html | null {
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
