import { readdirSync } from "node:fs";
import type { Repository } from "@codex-cc/testkit";

const toText = (lines: string[]) => lines.map((line) => `${line}\n`).join("");
export const markersIn = (text: string) => text.trim().split(/\s+/);

/** A file is known by the first part of its path, which no rename changes. */
export const fileOf = (path: string) => path.split(".")[0]!;

/** Commits files whose every line is a unique marker, and keeps track of which line replaced which. */
export function markLines(repo: Repository, files: string[]) {
  let markers = 0;
  const newMarker = () => `<m${++markers}>`;
  const newText = () => toText(Array.from({ length: 40 }, newMarker));
  repo.commit(Object.fromEntries(files.map((name) => [`${name}.txt`, newText()])));

  /** For a marker, those that have taken its place, on any branch. */
  const heirs = new Map<string, string[]>();
  const lineage = (marker: string) => {
    const all = new Set([marker]);
    for (const each of all) for (const heir of heirs.get(each) ?? []) all.add(heir);
    return [...all];
  };
  const printed = new Map<string, string>();
  const gitOnce = (...args: string[]) => {
    if (!printed.has(args.join())) printed.set(args.join(), repo.git(...args));
    return printed.get(args.join())!;
  };
  /** `commit` must be an id, here and below. */
  const pathOf = (file: string, commit?: string) =>
    (commit ? gitOnce("ls-tree", "--name-only", commit).split("\n") : readdirSync(repo.root)).find(
      (path) => fileOf(path) === file,
    )!;
  const textOf = (file: string, commit?: string) =>
    commit ? `${gitOnce("show", `${commit}:${pathOf(file, commit)}`)}\n` : repo.read(pathOf(file));
  const linesOf = (file: string, commit?: string) => markersIn(textOf(file, commit));
  const isPresent = (file: string, marker: string) => linesOf(file).includes(marker);

  /** A line that goes leaves as its heirs what then stands between its neighbours, or else those. */
  function rewrite(file: string, text: string) {
    const [old, lines] = [linesOf(file), markersIn(text)];
    for (const [at, marker] of old.entries()) {
      if (lines.includes(marker)) continue;
      const from = lines.indexOf(old.slice(0, at).findLast((each) => lines.includes(each))!);
      const next = old.slice(at).find((each) => lines.includes(each));
      const to = next ? lines.indexOf(next) : lines.length;
      const own =
        to > from + 1 ? lines.slice(from + 1, to) : lines.slice(Math.max(from, 0), to + 1);
      heirs.set(marker, [...(heirs.get(marker) ?? []), ...own]);
    }
    repo.write({ [pathOf(file)]: text });
  }

  return { pathOf, textOf, linesOf, isPresent, lineage, rewrite, newMarker };
}
