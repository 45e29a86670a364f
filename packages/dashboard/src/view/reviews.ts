import { describeDuration } from "@codex-cc/review-schema/internal";
import { hasClearAnswer, type Mention, type Outcome } from "../data/rows.ts";
import { type Html, html } from "../html.ts";
import { formatNumber, formatTime, KIND_NAMES, plural, SEVERITY_NAMES } from "../wording.ts";
import { renderRows, type Rows } from "./list.ts";
import type { SelectedReview } from "./select.ts";

const STATES: Mention["state"][] = [
  "new",
  "found",
  "still open",
  "resolved",
  "withdrawn",
  "dismissed",
];

const OUTCOME_NAMES: Record<Outcome, string> = {
  approved: "Approved",
  "needs-attention": "Needs attention",
  unexplained: "Needs attention",
  "not-reviewed": "Not reviewed",
  "text-only": "Text only",
};

/** One review, as a row that opens to its summary and findings. */
export function renderReview(review: SelectedReview): Html {
  const { id, time, kind, branch, summary, notes, mentions, hasBlocked } = review;
  const verdict = hasBlocked ? "Blocked" : OUTCOME_NAMES[review.outcome];
  return html`<li class="review">
    <details data-key="${id}">
      <summary>
        <span class="muted">${formatTime(time)}</span>
        <b class="verdict ${toneOf(review)}">${verdict}</b>
        <span class="gist">${describeFindings(review)}</span>
        ${review.isOfPlan ? html`<span class="coverage muted">A plan</span>` : renderCoverage(review)}
        <span class="origin muted"
          >${KIND_NAMES[kind]} · <code>${branch}</code> · <code>${id}</code></span
        >
      </summary>
      <div class="detail">
        <p class="prose">${summary}</p>
        ${
          mentions.length > 0 &&
          html`<ul class="mentions">
            ${renderRows(mentionsOf(review), 0)}
          </ul>`
        }
        ${notes.map(({ heading, text }) => html`<p class="prose"><b>${heading}${"\n"}</b>${text}</p>`)}
        <p class="muted">${describeTargetAndCost(review)}</p>
      </div>
    </details>
  </li>`;
}

/** Green is kept for an approval of the whole change. */
function toneOf(review: SelectedReview): string {
  if (!hasClearAnswer(review)) return "warn";
  const { outcome, coverage, hasBlocked } = review;
  return outcome === "approved" && coverage.skipped === 0 && !hasBlocked ? "good" : "";
}

function describeFindings(review: SelectedReview): string {
  const { mentions, hidden, summary, outcome, hasBlocked } = review;
  const tallies = STATES.flatMap((wanted) => {
    const count = mentions.filter(({ state }) => state === wanted).length;
    return count > 0 ? `${formatNumber(count)} ${wanted}` : [];
  });
  if (hidden > 0) tallies.push(`${formatNumber(hidden)} filtered out`);
  const sentences = [
    hasBlocked && !hasClearAnswer(review) && OUTCOME_NAMES[outcome],
    review.isBlockedForEdits && "Files changed during the review",
    tallies.join(", "),
    !hasClearAnswer(review) && summary,
  ];
  return sentences.filter(Boolean).join(". ") || "No findings";
}

function describeTargetAndCost({ target, durationMs, usage, model }: SelectedReview): string {
  const sentences = [
    target,
    durationMs !== null && `Took ${describeDuration(durationMs)}`,
    usage &&
      `${formatNumber(usage.input_tokens)} tokens in, ${formatNumber(usage.output_tokens)} out`,
    model && `Model: ${model}`,
  ];
  return `${sentences.filter(Boolean).join(". ")}.`;
}

function renderCoverage({
  coverage: { reviewed, earlier, skipped, unread },
}: SelectedReview): Html {
  const counts = [
    reviewed === null ? "Coverage unknown" : `${plural(reviewed, "file")} reviewed`,
    earlier > 0 && `${formatNumber(earlier)} covered earlier`,
    skipped > 0 && `${formatNumber(skipped)} skipped`,
    unread > 0 && `${formatNumber(unread)} unread`,
  ];
  const tone = skipped + unread > 0 ? "warn" : "muted";
  return html`<span class="coverage ${tone}">${counts.filter(Boolean).join(", ")}</span>`;
}

export function mentionsOf({ id, mentions }: SelectedReview): Rows {
  const renderMention = (mention: Mention) =>
    html`<li class="${mention.severity}">
      <span class="key">${SEVERITY_NAMES[mention.severity]}, ${mention.state}</span>
      <bdi>${mention.title}</bdi>
      <code class="muted">${mention.id} ${mention.location}</code>
    </li>`;
  const rows = mentions.map((mention) => () => renderMention(mention));
  return { name: `review ${id}`, rows, firstPageSize: 20 };
}
