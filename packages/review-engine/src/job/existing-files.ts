import { listTopFiles, readFilesInTree } from "@codex-cc/git-snapshot/internal/snapshots";
import type { Report } from "@codex-cc/review-schema";
import { asSource, linesOf, MAX_TEXT_BYTES } from "../change/sources.ts";

type ExistingFiles = NonNullable<Report["existing_files"]>;

const MAX_CANDIDATES = 10;

/** Finds a report's `existing_files` in `tree`. A changed file comes first, if there is one with a line. */
export async function findExistingFiles(
  root: string,
  tree: string,
  { findings, coverage }: Pick<Report, "findings" | "coverage">,
  signal: AbortSignal,
): Promise<ExistingFiles> {
  const cited = (findings ?? []).map(({ file }) => file);
  const changed = (coverage ?? []).flatMap(({ path, state }) => (state === "skipped" ? [] : path));
  const measure = (paths: string[]) => measureFiles(root, tree, paths, signal);
  const found = await measure([...changed.slice(0, MAX_CANDIDATES), ...cited]);
  const other =
    found.find(({ lines }) => lines) ??
    (await measure((await listTopFiles(root, tree, { signal })).slice(0, MAX_CANDIDATES))).find(
      ({ lines }) => lines,
    );
  return [...new Set([other ?? [], found.filter(({ path }) => cited.includes(path))].flat())];
}

async function measureFiles(
  root: string,
  tree: string,
  paths: string[],
  signal: AbortSignal,
): Promise<ExistingFiles> {
  const wanted = { paths, toRead: new Set(paths) };
  const files = await readFilesInTree(root, tree, wanted, { maxBytes: MAX_TEXT_BYTES, signal });
  return [...files].flatMap(([path, { version, bytes }]) => {
    // Neither a submodule nor a symbolic link has lines to show.
    if (!version?.startsWith("100")) return [];
    const source = bytes && asSource(bytes, path);
    return { path, lines: source?.kind === "text" ? linesOf(source).length : null };
  });
}
