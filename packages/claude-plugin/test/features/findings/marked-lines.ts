import type { Repository } from "@codex-cc/testkit";

export const toText = (lines: string[]) => lines.map((line) => `${line}\n`).join("");

/** Commits files whose every line is a unique marker, and keeps track of which line replaced which. */
export function markLines(repo: Repository, files: string[]) {
  let markers = 0;
  const newMarker = () => `<m${++markers}>`;
  const newText = () => toText(Array.from({ length: 40 }, newMarker));
  repo.commit(Object.fromEntries(files.map((name) => [name, newText()])));

  /** For a marker, those that have taken its place, on any branch. */
  const heirs = new Map<string, string[]>();
  const lineage = (marker: string) => {
    const all = new Set([marker]);
    for (const each of all) for (const heir of heirs.get(each) ?? []) all.add(heir);
    return [...all];
  };
  const linesOf = (file: string, commit?: string) =>
    (commit ? repo.git("show", `${commit}:${file}`) : repo.read(file).trimEnd()).split("\n");
  const isPresent = (file: string, marker: string) => linesOf(file).includes(marker);

  /** A line that goes leaves as its heirs what then stands between its neighbours, or else those. */
  function rewrite(file: string, lines: string[]) {
    const old = linesOf(file);
    for (const [at, marker] of old.entries()) {
      if (lines.includes(marker)) continue;
      const from = lines.indexOf(old.slice(0, at).findLast((each) => lines.includes(each))!);
      const next = old.slice(at).find((each) => lines.includes(each));
      const to = next ? lines.indexOf(next) : lines.length;
      const own =
        to > from + 1 ? lines.slice(from + 1, to) : lines.slice(Math.max(from, 0), to + 1);
      heirs.set(marker, [...(heirs.get(marker) ?? []), ...own]);
    }
    repo.write({ [file]: toText(lines) });
  }

  return { linesOf, isPresent, lineage, rewrite, newMarker };
}
