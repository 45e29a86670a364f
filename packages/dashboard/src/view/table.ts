import { type Html, html } from "../html.ts";

/** A table of figures whose first column names the row. On a narrow screen each row is a block. */
export function renderTable(label: string, columns: string[], rows: string[][]): Html {
  const renderRow = ([name, ...cells]: string[]) =>
    html`<tr>
      <th scope="row">${name}</th>
      ${cells.map((cell, at) => html`<td data-column="${columns[at + 1]}">${cell}</td>`)}
    </tr>`;
  return html`<table aria-label="${label}">
    <thead>
      <tr>
        ${columns.map((column) => html`<th scope="col">${column}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(renderRow)}
    </tbody>
  </table>`;
}
