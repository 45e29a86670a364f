// The page's script. `pnpm compile` bundles it into src/script.json.
import { unpack } from "../src/data/pack.ts";
import type { PageData } from "../src/data/rows.ts";
import { renderRows } from "../src/view/list.ts";
import { type Filters, NO_FILTERS, select } from "../src/view/select.ts";
import { findRows, renderView } from "../src/view/view.ts";

void unpack(document.querySelector("#data")?.textContent ?? "").then(start);

function start(data: PageData): void {
  const [form, main] = [document.querySelector("form"), document.querySelector("main")];
  if (!form || !main) return;
  let selection = select(data, NO_FILTERS);
  // What the reader has opened outlasts a filter that hides it.
  const isOpen = new Map<string, boolean>();
  const rowsShown = new Map<string, number>();
  const allDetails = () => main.querySelectorAll("details");
  // A row that has never been open is left out, so that it opens if a filter brings it to the top.
  const noteOpenRows = () => {
    for (const details of allDetails())
      if (details.open || isOpen.has(keyOf(details))) isOpen.set(keyOf(details), details.open);
  };

  const showMore = (button: HTMLButtonElement) => {
    const [rows, item] = [findRows(selection, button.name), button.parentElement];
    if (!rows || !item) return undefined;
    item.insertAdjacentHTML("afterend", renderRows(rows, Number(button.value)).markup);
    const first = item.nextElementSibling;
    item.remove();
    return first instanceof HTMLElement ? first : undefined;
  };
  const keepingOpenRows = (draw: () => void) => {
    noteOpenRows();
    draw();
    for (const details of allDetails()) details.open = isOpen.get(keyOf(details)) ?? details.open;
    noteOpenRows();
  };
  const showAsManyAsBefore = () => {
    const pressedBefore = [...main.querySelectorAll("button")].find(
      (button) => Number(button.value) <= (rowsShown.get(keyOf(button)) ?? 0),
    );
    if (pressedBefore && showMore(pressedBefore)) showAsManyAsBefore();
  };
  const redraw = () =>
    keepingOpenRows(() => {
      selection = select(data, readFilters(form));
      main.innerHTML = renderView(selection).markup;
      showAsManyAsBefore();
    });

  noteOpenRows();
  main.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    rowsShown.set(keyOf(target), Number(target.value));
    keepingOpenRows(() => {
      const first = showMore(target);
      first?.setAttribute("tabindex", "-1");
      (first?.querySelector("summary") ?? first)?.focus();
    });
  });
  form.addEventListener("input", redraw);
  form.addEventListener("submit", (event) => event.preventDefault());
  // This event comes before the controls are reset.
  form.addEventListener("reset", () => setTimeout(redraw));
  // Going back to the page restores the controls without an input event.
  const redrawIfFiltered = () => select(data, readFilters(form)).isFiltered && redraw();
  addEventListener("pageshow", redrawIfFiltered);
  redrawIfFiltered();
  document.body.classList.add("scripted");
}

/** One review can have a row in two sections. */
function keyOf(element: HTMLElement): string {
  return `${element.closest("section")?.id} ${element.dataset.key ?? element.getAttribute("name")}`;
}

function readFilters(form: HTMLFormElement): Filters {
  const values = new FormData(form);
  const textsOf = (name: string) => values.getAll(name).filter((each) => typeof each === "string");
  const [kind = "", branch = "", file = ""] = ["kind", "branch", "file"].flatMap(textsOf);
  return { severities: textsOf("severity"), kind, branch, file };
}
