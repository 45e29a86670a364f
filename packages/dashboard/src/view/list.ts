import { type Html, html } from "../html.ts";
import { formatNumber } from "../wording.ts";

/** Rows are drawn only when they are shown, which keeps a long history light. */
export interface Rows {
  /** Unique in the page. */
  name: string;
  rows: (() => Html)[];
  firstPageSize: number;
}

/** A section of the page, whose id is the `name`. */
export interface List extends Rows {
  heading: string;
  /** A line under the heading. */
  note: string;
  /** What to say in place of no rows. Without it, an empty list is left out. */
  whenEmpty?: string;
}

export function renderList(list: List): Html | null {
  const { name, heading, note, rows, whenEmpty } = list;
  if (rows.length === 0 && !whenEmpty) return null;
  return html`<section id="${name}">
    <h2>${heading} <span class="count">${formatNumber(rows.length)}</span></h2>
    <p class="muted">${note}</p>
    ${
      rows.length > 0
        ? html`<ul class="card rows">
            ${renderRows(list, 0)}
          </ul>`
        : html`<p class="card empty">${whenEmpty}</p>`
    }
  </section>`;
}

/** The rows from `from` on: as many as are shown already, and then a button for the next. */
export function renderRows({ name, rows, firstPageSize }: Rows, from: number): Html {
  const to = from + Math.max(from, firstPageSize);
  const more = html`<li class="more">
    <button type="button" name="${name}" value="${to}">
      Show more (${formatNumber(rows.length - to)} left)
    </button>
  </li>`;
  return html`${rows.slice(from, to).map((row) => row())} ${to < rows.length && more}`;
}
