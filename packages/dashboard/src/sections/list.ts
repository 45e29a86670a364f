import { type Html, html } from "../html.ts";
import { formatNumber } from "../wording.ts";

/** Rows that the script filters and, given a page size, reveals a page at a time. */
export function renderList(rows: readonly Html[], pageSize: number = rows.length): Html {
  return html`<div class="card list" data-page-size="${pageSize}">
    <ul class="rows">
      ${rows}
    </ul>
    <p class="empty" hidden>Nothing here matches the filters.</p>
    <button type="button" hidden>Show more</button>
  </div>`;
}

/** The size of the list that follows, which the script keeps current. */
export function renderCount(count: number): Html {
  return html`<span class="count" aria-live="polite">${formatNumber(count)}</span>`;
}
