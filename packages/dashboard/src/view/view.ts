// All of the page that the filters change. It is drawn once when the page is made, and then in the browser.
import { type FindingRow, hasCompleted } from "../data/rows.ts";
import { type Html, html } from "../html.ts";
import { renderChart } from "./chart.ts";
import { renderFinding } from "./finding.ts";
import { type List, renderList } from "./list.ts";
import { renderOverview } from "./overview.ts";
import { renderOutstanding, renderReview } from "./reviews.ts";
import type { Selection } from "./select.ts";
import { renderUsage } from "./usage.ts";

/** Later findings start closed, so that the rest of the page stays within reach. */
const EXPANDED = 3;
const NO_MATCH = "Nothing here matches the filters.";

export function renderView(selection: Selection): Html {
  const [open, ...others] = listsOf(selection).map(renderList);
  return html`${[
    renderOutstanding(selection.reviews),
    renderOverview(selection),
    open,
    selection.reviews.length > 0 && renderChart(selection),
    others,
    selection.reviews.length > 0 && renderUsage(selection),
  ]}`;
}

export function listsOf({ reviews, findings, isFiltered }: Selection): List[] {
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
      whenEmpty: isFiltered ? NO_MATCH : noneOpen,
    },
    findingList("dismissed", "Dismissed", "Each counts again if its lines change."),
    findingList(
      "resolved",
      "Resolved",
      "A later review did not repeat them, or their files were put back.",
    ),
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
      note: "Every review, newest first.",
      rows: reviews.map((each) => () => renderReview(each)),
      firstPageSize: 20,
      whenEmpty: NO_MATCH,
    },
  ];
}
