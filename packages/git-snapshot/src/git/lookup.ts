import { isWorkingPath, parentsOf } from "../paths.ts";
import { inNestedRepository } from "./nested.ts";
import { type Entry, GITLINK, requireObjectId } from "./objects.ts";
import type { Git } from "./run.ts";
import { fitsCommandLine, FOLDER, listTree } from "./trees.ts";

/** The requested paths that one repository is responsible for. */
export interface PathsInRepository {
  git: Git;
  /** Leads from the outermost root to this repository's: empty, or ending in `/`. */
  prefix: string;
  /** Relative to this repository. */
  paths: string[];
  /** Its entries at those paths. A folder has none. */
  entries: Map<string, Entry>;
}

/**
 * Finds `paths` in a tree, grouped by the repository that holds each. A path inside a submodule that
 * cannot be opened is in no group, so that it is not taken for missing.
 */
export async function findPathsInTree(
  git: Git,
  id: string,
  paths: string[],
): Promise<PathsInRepository[]> {
  const wanted = paths.filter(isWorkingPath).flatMap((path) => [...parentsOf(path), path]);
  const entries = await listEntries(git, requireObjectId(id), new Set(wanted));
  const gitlinkAbove = (path: string) =>
    parentsOf(path).find((parent) => entries.get(parent)?.mode === GITLINK);

  const groups = [{ git, prefix: "", paths: paths.filter((path) => !gitlinkAbove(path)), entries }];
  for (const [link, entry] of entries) {
    if (entry.mode !== GITLINK) continue;
    const inside = paths.flatMap((path) =>
      path.startsWith(`${link}/`) ? path.slice(link.length + 1) : [],
    );
    if (inside.length === 0) continue;
    const inner = await inNestedRepository(git, link, (nested) =>
      findPathsInTree(nested, entry.id, inside),
    );
    for (const group of inner ?? []) groups.push({ ...group, prefix: `${link}/${group.prefix}` });
  }
  return groups;
}

/** The entries at `paths`, whichever repository holds them. */
export async function findEntries(
  git: Git,
  id: string,
  paths: string[],
): Promise<Map<string, Entry>> {
  const found = new Map<string, Entry>();
  for (const { prefix, entries } of await findPathsInTree(git, id, paths))
    for (const [path, entry] of entries) found.set(prefix + path, entry);
  return found;
}

async function listEntries(git: Git, id: string, wanted: Set<string>): Promise<Map<string, Entry>> {
  const selection = fitsCommandLine([...wanted]) ? [id, "--", ...wanted] : ["-r", id];
  return new Map(
    (await listTree(git, selection))
      .filter(({ path, mode }) => wanted.has(path) && mode !== FOLDER)
      .map(({ path, ...entry }) => [path, { ...entry, store: git }]),
  );
}
