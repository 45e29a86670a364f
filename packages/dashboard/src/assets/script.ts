/** Filters and pages the lists. It only hides rows, so the page reads in full without it. */
export const SCRIPT: string = `
"use strict";
const form = document.getElementById("filters");
const lists = [...document.querySelectorAll(".list")].map((element) => ({
  rows: [...element.querySelector(".rows").children],
  count: element.parentElement.querySelector(".count"),
  empty: element.querySelector(":scope > .empty"),
  more: element.querySelector(":scope > button"),
  pageSize: Number(element.dataset.pageSize),
}));

function applyFilters() {
  const filters = new FormData(form);
  const severities = filters.getAll("severity");
  const file = fold(filters.get("file").trim());
  const aboutFindings = file !== "" || form.querySelector("[name=severity]:not(:checked)");
  const inScope = ({ dataset }) =>
    ["", ...dataset.kinds.split(" ")].includes(filters.get("kind")) &&
    ["", dataset.branch].includes(filters.get("branch"));
  const matches = ({ dataset }) =>
    severities.includes(dataset.severity) && fold(dataset.file).includes(file);

  for (const finding of document.querySelectorAll(".group .finding")) {
    finding.hidden = !matches(finding);
  }
  for (const group of document.querySelectorAll(".group")) {
    group.hidden = !group.querySelector(".finding:not([hidden])");
  }
  for (const list of lists) {
    list.matching = list.rows.filter(inScope).filter((row) => {
      if (row.matches(".finding")) return matches(row);
      return !aboutFindings || row.querySelector(".group:not([hidden])");
    });
    show(list, list.pageSize);
  }
}

function show(list, limit) {
  const [found, total] = [list.matching.length, list.rows.length];
  const shown = new Set(list.matching.slice(0, limit));
  for (const row of list.rows) row.hidden = !shown.has(row);
  list.limit = limit;
  list.count.textContent = (found < total ? format(found) + " of " : "") + format(total);
  list.empty.hidden = found > 0;
  list.more.hidden = found <= limit;
  list.more.textContent = "Show more (" + format(found - shown.size) + " left)";
}

function fold(text) {
  return text.normalize().toLowerCase();
}

function format(number) {
  return number.toLocaleString("en");
}

for (const list of lists) {
  list.more.addEventListener("click", () => {
    const next = list.matching[list.limit];
    show(list, list.limit * 2);
    next.querySelector("summary").focus();
  });
}
form.addEventListener("input", applyFilters);
form.addEventListener("submit", (event) => event.preventDefault());
// This event comes before the controls are reset.
form.addEventListener("reset", () => setTimeout(applyFilters));
// Going back to the page restores the controls without an input event.
addEventListener("pageshow", applyFilters);
form.hidden = false;
applyFilters();
`;
