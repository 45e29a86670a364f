import { describeDuration } from "@codex-cc/review-schema/internal";
import { type FindingRow, hasCompleted } from "../data/rows.ts";
import { type Html, html } from "../html.ts";
import { formatNumber, plural } from "../wording.ts";
import { sumCost } from "./cost.ts";
import type { Selection } from "./select.ts";
import { countOpen } from "./trend.ts";

const MAX_REVIEWS_BACK = 20;
// Shown instead of a zero that would read as good news.
const UNKNOWN = "–";

/** The figures at the top of the page: what is open, what came of the rest, and what it cost. */
export function renderOverview(selection: Selection): Html {
  const closedTile = (status: FindingRow["status"], label: string, note: string) =>
    tile(
      label,
      formatNumber(selection.findings.filter((row) => row.status === status).length),
      note,
    );
  return html`<dl class="overview" id="overview">
    ${[
      openTile(selection),
      closedTile("resolved", "Fixed", "Resolved after a change"),
      closedTile("dismissed", "Dismissed", "By you or a teammate"),
      closedTile("withdrawn", "Withdrawn", "By Codex, with a reason"),
      [trendTile, incompleteTile, timeTile, tokenTile].map((each) => each(selection)),
    ]}
  </dl>`;
}

function openTile(selection: Selection): Html {
  const { reviews, onOtherLines, isFiltered } = selection;
  const { counts, total } = countOpen(selection, null);
  if (total === 0 && !reviews.some(hasCompleted))
    return tile("Open findings", UNKNOWN, `No ${isFiltered ? "such " : ""}review has completed`);
  const bySeverity = counts.map(
    ({ severity, count }) =>
      count > 0 && html`<span class="key ${severity}">${formatNumber(count)} ${severity}</span> `,
  );
  const doubt =
    reviews.some(({ isOutstanding }) => isOutstanding) &&
    html`<div class="warn">There may be more</div>`;
  const others =
    onOtherLines.length > 0 &&
    html`<div class="warn">${formatNumber(onOtherLines.length)} more on other lines</div>`;
  return tile("Open findings", formatNumber(total), html`${bySeverity}${others}${doubt}`);
}

/** Compares now with half of the reviews ago, or `MAX_REVIEWS_BACK` ago at most. */
function trendTile(selection: Selection): Html {
  const { reviews } = selection;
  const reviewsBack = Math.min(MAX_REVIEWS_BACK, Math.floor(reviews.length / 2));
  const review = reviews[reviewsBack];
  if (!review || reviewsBack === 0) return tile("Trend", UNKNOWN, "A trend needs two reviews");
  const earlier = countOpen(selection, review.time).total;
  const change = countOpen(selection, null).total - earlier;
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

function timeTile(selection: Selection): Html {
  const { timed, ms } = sumCost(selection.reviews);
  if (timed === 0) return tile("Time", UNKNOWN, "None was recorded");
  const note = `${describeDuration(ms / timed)} on average, in ${plural(timed, "review")}`;
  return tile("Time", describeDuration(ms), note + anySeverity(selection));
}

function tokenTile(selection: Selection): Html {
  const { counted, input, output } = sumCost(selection.reviews);
  if (counted === 0) return tile("Tokens", UNKNOWN, "Codex reported none");
  const note = `In the ${plural(counted, "review")} with a count${anySeverity(selection)}`;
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
