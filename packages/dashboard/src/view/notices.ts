// Warnings that the list of open findings is not the whole story.
import type { Outcome } from "../data/rows.ts";
import { type Html, html } from "../html.ts";
import { cut, formatNumber, formatTime, KIND_NAMES, plural } from "../wording.ts";
import type { SelectedReview, Selection } from "./select.ts";

const MAX_OUTSTANDING = 2;
/** An answer in prose is all in the summary. The review's row has the rest. */
const MAX_SUMMARY_CHARACTERS = 400;

const WARNINGS: Partial<Record<Outcome, string>> = {
  unexplained: "Needs attention, but names no finding",
  "not-reviewed": "Not reviewed",
  "text-only": "Answered only in text, so its findings are not listed",
};

/** The reviews that gave no clear answer may have had findings. */
export function renderOutstanding({ reviews }: Selection): Html | null {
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
          <b class="warn">${WARNINGS[outcome]}.</b>
          <bdi>${cut(summary, MAX_SUMMARY_CHARACTERS)}</bdi>
          <span class="muted">${KIND_NAMES[kind]} review on ${branch}, ${formatTime(time)}</span>
        </p>`,
    )}
    ${more > 0 && html`<p class="muted">And ${formatNumber(more)} more: see <a href="#history">History</a>.</p>`}
  </div>`;
}

export function renderOtherLines({ onOtherLines, ofAnySeverity }: Selection): Html | null {
  // Open findings come most severe first.
  const [worst] = onOtherLines;
  if (!worst) return null;
  const isOneFile = [...onOtherLines, ...ofAnySeverity].every(({ file }) => file === worst.file);
  return html`<p class="notice" id="other-lines">
    <b class="warn">
      ${isOneFile ? "This file has" : "The matching files have"}
      ${plural(onOtherLines.length, "open finding")} on other lines
      (${onOtherLines.length > 1 && "up to "}${worst.severity}).
    </b>
    Take the line number off the filter to see all.
  </p>`;
}
