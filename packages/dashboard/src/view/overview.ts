import { hasCompleted } from "../data/rows.ts";
import { type Html, html } from "../html.ts";
import { formatNumber, plural } from "../wording.ts";
import type { Selection } from "./select.ts";
import { countOpen } from "./trend.ts";
import { sumUsage } from "./usage.ts";

const MAX_REVIEWS_BACK = 20;
// Shown instead of a zero that would read as good news.
const UNKNOWN = "–";

/** The four figures at the top of the page. */
export function renderOverview(selection: Selection): Html {
  return html`<dl class="overview" id="overview">
    ${[openTile, trendTile, incompleteTile, tokenTile].map((each) => each(selection))}
  </dl>`;
}

function openTile({ reviews, findings }: Selection): Html {
  const { counts, total } = countOpen(findings, null);
  if (total === 0 && !reviews.some(hasCompleted))
    return tile("Open findings", UNKNOWN, "No review has completed");
  const bySeverity = counts.map(
    ({ severity, count }) =>
      count > 0 && html`<span class="key ${severity}">${formatNumber(count)} ${severity}</span> `,
  );
  const doubt =
    reviews.some(({ isOutstanding }) => isOutstanding) &&
    html`<div class="warn">There may be more</div>`;
  return tile("Open findings", formatNumber(total), html`${bySeverity}${doubt}`);
}

/** Compares now with half of the reviews ago, or `MAX_REVIEWS_BACK` ago at most. */
function trendTile({ reviews, findings }: Selection): Html {
  const reviewsBack = Math.min(MAX_REVIEWS_BACK, Math.floor(reviews.length / 2));
  const review = reviews[reviewsBack];
  if (!review || reviewsBack === 0) return tile("Trend", UNKNOWN, "A trend needs two reviews");
  const earlier = countOpen(findings, review.time).total;
  const change = countOpen(findings, null).total - earlier;
  const then = `${formatNumber(earlier)} open, ${plural(reviewsBack, "review")} ago`;
  if (change === 0) return tile("Trend", "Flat", `No change from ${then}`);
  const [tone, sign, word] = change < 0 ? ["good", "−", "Down"] : ["bad", "+", "Up"];
  const figure = html`<span class="${tone}">${sign}${formatNumber(Math.abs(change))}</span>`;
  return tile("Trend", figure, `${word} from ${then}`);
}

function incompleteTile(selection: Selection): Html {
  const { reviews } = selection;
  const count = reviews.filter((review) => !hasCompleted(review)).length;
  const note = `Of ${plural(reviews.length, "review")}${anySeverity(selection)}`;
  return tile("Did not complete", formatNumber(count), note);
}

function tokenTile(selection: Selection): Html {
  const { measured, input, output } = sumUsage(selection.reviews);
  if (measured === 0) return tile("Tokens", UNKNOWN, "Codex reported none");
  const note = `In the ${plural(measured, "review")} with a count${anySeverity(selection)}`;
  return tile("Tokens", formatNumber(input + output), note);
}

function anySeverity({ isBySeverity }: Selection): string {
  return isBySeverity ? ", whatever the severity" : "";
}

function tile(label: string, figure: Html | string, note: Html | string): Html {
  return html`<div class="card">
    <dt>${label}</dt>
    <dd class="figure">${figure}</dd>
    <dd class="muted">${note}</dd>
  </div>`;
}
