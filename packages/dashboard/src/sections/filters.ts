import { type Report, severities } from "@codex-cc/review-schema";
import { type Html, html } from "../html.ts";
import { branchName, KIND_NAMES, SEVERITY_NAMES } from "../wording.ts";

/** The filter controls. They stay hidden unless the page's script runs. */
export function renderFilters(reports: readonly Report[]): Html {
  const branches = [...new Set(reports.map(branchName))];
  return html`<form id="filters" role="search" aria-label="Filter the lists below" hidden>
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
      <input type="search" id="file" name="file" placeholder="Part of a path" spellcheck="false" />
    </div>
    <button type="reset">Reset</button>
  </form>`;
}

/** The attributes by which the script matches a row to the kind and branch filters. */
export function filterAttributes(reports: readonly [Report, ...Report[]]): Html {
  const kinds = reports.map((report) => report.kind).join(" ");
  return html`data-kinds="${kinds}" data-branch="${branchName(reports[0])}"`;
}

function renderSelect(label: string, options: [value: string, text: string][]): Html {
  const name = label.toLowerCase();
  return html`<div>
    <label for="${name}">${label}</label>
    <select id="${name}" name="${name}">
      <option value="">All</option>
      ${options.map(([value, text]) => html`<option value="${value}">${text}</option>`)}
    </select>
  </div>`;
}
