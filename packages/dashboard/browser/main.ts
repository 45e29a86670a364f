// The page's script. `pnpm compile` bundles it into src/script.json.
import { unpack } from "../src/data/pack.ts";
import type { PageData } from "../src/data/rows.ts";
import { renderRows } from "../src/view/list.ts";
import { type Filters, select } from "../src/view/select.ts";
import { listsOf, renderView } from "../src/view/view.ts";

void unpack(document.querySelector("#data")?.textContent ?? "").then(start);

function start(data: PageData): void {
  const [form, main] = [document.querySelector("form"), document.querySelector("main")];
  if (!form || !main) return;
  let filters = readFilters(form);
  const redraw = () => {
    filters = readFilters(form);
    main.innerHTML = renderView(select(data, filters)).markup;
  };

  main.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    const list = listsOf(select(data, filters)).find(({ name }) => name === target.name);
    const row = target.parentElement;
    if (!list || !row) return;
    row.insertAdjacentHTML("afterend", renderRows(list, Number(target.value)).markup);
    row.nextElementSibling?.querySelector("summary")?.focus();
    row.remove();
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

function readFilters(form: HTMLFormElement): Filters {
  const values = new FormData(form);
  const textsOf = (name: string) => values.getAll(name).filter((each) => typeof each === "string");
  const [kind = "", branch = "", file = ""] = ["kind", "branch", "file"].flatMap(textsOf);
  return { severities: textsOf("severity"), kind, branch, file };
}
