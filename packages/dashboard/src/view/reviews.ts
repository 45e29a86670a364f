import { hasClearAnswer, type Mention, type Outcome } from "../data/rows.ts";
import { type Html, html } from "../html.ts";
import { formatNumber, formatTime, KIND_NAMES, plural, SEVERITY_NAMES } from "../wording.ts";
import { locationOf } from "./finding.ts";
import type { SelectedReview } from "./select.ts";

const MAX_MENTIONS = 10;
const MAX_OUTSTANDING = 2;
const MENTIONS: Mention[] = ["new", "found", "still open", "resolved", "withdrawn", "dismissed"];

const OUTCOME_NAMES: Record<Outcome, string> = {
  approved: "Approved",
  "needs-attention": "Needs attention",
  unexplained: "Needs attention",
  "not-reviewed": "Not reviewed",
  "text-only": "Text only",
};

const WARNINGS: Partial<Record<Outcome, string>> = {
  unexplained: "Needs attention, but names no finding",
  "not-reviewed": "Not reviewed",
  "text-only": "Answered only in text, so its findings are not listed",
};

/** Warns of the reviews that gave no clear answer, since the list of open findings may lack theirs. */
export function renderOutstanding(reviews: SelectedReview[]): Html | null {
  // An objection goes first, since a failure is soon followed by another try.
  const isObjection = ({ outcome }: SelectedReview) => Number(outcome === "unexplained");
  const outstanding = reviews
    .filter(({ isOutstanding }) => isOutstanding)
    .sort((a, b) => isObjection(b) - isObjection(a));
  if (outstanding.length === 0) return null;
  const more = outstanding.length - MAX_OUTSTANDING;
  return html`<div class="notice" id="outstanding">
    ${outstanding.slice(0, MAX_OUTSTANDING).map(
      ({ outcome, kind, branch, time, summary }) =>
        html`<p>
          <b class="warn">${WARNINGS[outcome]}.</b> <bdi>${summary}</bdi>
          <span class="muted">${KIND_NAMES[kind]} review on ${branch}, ${formatTime(time)}</span>
        </p>`,
    )}
    ${more > 0 && html`<p class="muted">And ${formatNumber(more)} more: see History.</p>`}
  </div>`;
}

/** One review, as a row that opens to its summary and findings. */
export function renderReview(review: SelectedReview): Html {
  const { id, time, kind, branch, summary, notes, mentions, target, usage } = review;
  const tokens =
    usage &&
    ` ${formatNumber(usage.input_tokens)} tokens in, ${formatNumber(usage.output_tokens)} out.`;
  return html`<li class="review">
    <details>
      <summary>
        <span class="muted">${formatTime(time)}</span>
        <b class="verdict ${toneOf(review)}">${OUTCOME_NAMES[review.outcome]}</b>
        <span class="gist">${describeFindings(review)}</span>
        ${renderCoverage(review)}
        <span class="origin muted"
          >${KIND_NAMES[kind]} · <code>${branch}</code> · <code>${id}</code></span
        >
      </summary>
      <div class="detail">
        <p class="prose">${summary}</p>
        ${mentions.length > 0 && renderMentions(review)}
        ${notes.map(({ heading, text }) => html`<p class="prose"><b>${heading}${"\n"}</b>${text}</p>`)}
        <p class="muted">${target}.${tokens}</p>
      </div>
    </details>
  </li>`;
}

/** Green is kept for an approval of the whole change. */
function toneOf(review: SelectedReview): string {
  if (!hasClearAnswer(review)) return "warn";
  return review.outcome === "approved" && review.coverage.skipped === 0 ? "good" : "";
}

function describeFindings(review: SelectedReview): string {
  const tallies = MENTIONS.flatMap((wanted) => {
    const count = review.mentions.filter(({ mention }) => mention === wanted).length;
    return count > 0 ? `${formatNumber(count)} ${wanted}` : [];
  });
  const counts = tallies.join(", ");
  if (!hasClearAnswer(review)) return counts ? `${counts}. ${review.summary}` : review.summary;
  return counts || (review.hasAnyMention ? "None that match" : "No findings");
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

function renderMentions({ id, mentions }: SelectedReview): Html {
  const more = mentions.length - MAX_MENTIONS;
  return html`<ul class="mentions">
    ${mentions.slice(0, MAX_MENTIONS).map(
      ({ finding, mention }) =>
        html`<li class="${finding.severity}">
          <span class="key">${SEVERITY_NAMES[finding.severity]}, ${mention}</span>
          <bdi>${finding.title}</bdi>
          <code class="muted">${finding.id} ${locationOf(finding)}</code>
        </li>`,
    )}
    ${more > 0 && html`<li class="muted">And ${formatNumber(more)} more: codex-cc reports ${id}</li>`}
  </ul>`;
}
