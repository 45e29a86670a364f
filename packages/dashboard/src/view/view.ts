// All of the page that the filters change. It is drawn once when the page is made, and then in the browser.
import { type FindingRow, hasCompleted } from "../data/rows.ts";
import { type Html, html } from "../html.ts";
import { renderChart } from "./chart.ts";
import { renderCost } from "./cost.ts";
import { renderFinding } from "./finding.ts";
import { type List, renderList, type Rows } from "./list.ts";
import { renderOtherLines, renderOutstanding } from "./notices.ts";
import { renderOverview } from "./overview.ts";
import { mentionsOf, renderReview } from "./reviews.ts";
import type { Selection } from "./select.ts";

/** Later findings start closed, so that the rest of the page stays within reach. */
const EXPANDED = 3;

export function renderView(selection: Selection): Html {
  const { reviews, findings } = selection;
  if (reviews.length + findings.length === 0)
    return html`<p class="card empty">
      No review or finding matches the filters. A file matches if a review was sent it, or has a
      finding in it.
    </p>`;
  const [open, ...others] = listsOf(selection).map((list) => ({
    id: list.name,
    label: list.heading,
    content: renderList(list),
  }));
  const ofReviews = (render: typeof renderCost) => reviews.length > 0 && render(selection);
  const sections = [
    { id: "overview", label: "Overview", content: renderOverview(selection) },
    open,
    { id: "chart", label: "Over time", content: ofReviews(renderChart) },
    { id: "cost", label: "Cost", content: ofReviews(renderCost) },
    ...others,
  ].flatMap((section) => (section?.content ? section : []));
  return html`<nav aria-label="Sections">
      ${sections.map(({ id, label }) => html`<a href="#${id}">${label}</a>`)}
    </nav>
    ${[renderOutstanding(selection), renderOtherLines(selection)]}
    ${sections.map(({ content }) => content)}`;
}

/** The rows that a "Show more" button of this name belongs to. */
export function findRows(selection: Selection, name: string): Rows | undefined {
  return [...listsOf(selection), ...selection.reviews.map(mentionsOf)].find(
    (each) => each.name === name,
  );
}

function listsOf({ reviews, findings, isFiltered }: Selection): List[] {
  const findingList = (status: FindingRow["status"], heading: string, note: string): List => ({
    name: status,
    heading,
    note,
    rows: findings
      .filter((finding) => finding.status === status)
      .map((finding, at) => () => renderFinding(finding, status === "open" && at < EXPANDED)),
    firstPageSize: status === "open" ? 20 : 10,
  });
  const noneOpen = reviews.some(hasCompleted)
    ? "No finding is open."
    : "No review has completed, so nothing is known about this code yet.";
  return [
    {
      ...findingList("open", "Open findings", "Neither resolved nor dismissed."),
      whenEmpty: isFiltered ? "No open finding matches the filters." : noneOpen,
    },
    findingList(
      "resolved",
      "Fixed",
      "Resolved by a review after a change, or by putting their files back.",
    ),
    findingList("dismissed", "Dismissed", "Each counts again if its lines change."),
    findingList("withdrawn", "Withdrawn", "Codex took them back."),
    findingList(
      "untracked",
      "Not tracked",
      "Only their reports are known, which do not say what became of them.",
    ),
    {
      name: "incomplete",
      heading: "Did not complete",
      note: "These gave no verdict on the whole change.",
      rows: reviews.filter((each) => !hasCompleted(each)).map((each) => () => renderReview(each)),
      firstPageSize: 5,
    },
    {
      name: "history",
      heading: "History",
      note: "Newest first.",
      rows: reviews.map((each) => () => renderReview(each)),
      firstPageSize: 20,
      whenEmpty: isFiltered ? "No review matches the filters." : "No review is saved.",
    },
  ];
}
