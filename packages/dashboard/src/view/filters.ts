import { severities } from "@codex-cc/review-schema";
import type { PageData } from "../data/rows.ts";
import { type Html, html } from "../html.ts";
import { KIND_NAMES, SEVERITY_NAMES } from "../wording.ts";

/** The filter controls. They stay hidden unless the page's script runs. */
export function renderFilters({ reviews, findings }: PageData): Html {
  const branches = [...new Set([...reviews, ...findings].map(({ branch }) => branch))];
  return html`<form id="filters" role="search" aria-label="Filter the page">
    <fieldset>
      <legend>Severity</legend>
      ${severities.map(
        (severity) =>
          html`<label class="${severity}">
            <input type="checkbox" name="severity" value="${severity}" checked />
            ${SEVERITY_NAMES[severity]}
          </label>`,
      )}
    </fieldset>
    ${renderSelect("Kind", Object.entries(KIND_NAMES))}
    ${renderSelect(
      "Branch",
      branches.map((branch) => [branch, branch]),
    )}
    <div class="file">
      <label for="file">File</label>
      <input
        type="search"
        id="file"
        name="file"
        placeholder="A file, file:line or id"
        spellcheck="false"
      />
    </div>
    <button type="reset">Reset</button>
  </form>`;
}

function renderSelect(label: string, options: [value: string, text: string][]): Html {
  const name = label.toLowerCase();
  return html`<div>
    <label for="${name}">${label}</label>
    <select id="${name}" name="${name}">
      <option value="">Any ${name}</option>
      ${options.map(([value, text]) => html`<option value="${value}">${text}</option>`)}
    </select>
  </div>`;
}
