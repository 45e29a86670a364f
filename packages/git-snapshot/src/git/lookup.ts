import { isWorkingPath, parentsOf } from "../paths.ts";
import { inNested } from "./nested.ts";
import { type Entry, GITLINK, requireObjectId } from "./objects.ts";
import type { Git } from "./run.ts";
import { fitsCommandLine, FOLDER, listTree } from "./trees.ts";

/** The requested paths that one repository is responsible for. */
export interface Holder {
  git: Git;
  /** Leads from the outermost root to this repository's: empty, or ending in `/`. */
  prefix: string;
  /** Relative to this repository. */
  paths: string[];
  /** Its entries at those paths and at their companions. A directory has none. */
  entries: Map<string, Entry>;
}

/**
 * Finds `paths` in a tree, following gitlinks. A path behind a gitlink that cannot be followed is
 * in no holder, since it is not known to be absent. `companions` names further entries to list.
 */
export async function lookUp(
  git: Git,
  id: string,
  paths: string[],
  companions: (path: string) => string[] = () => [],
): Promise<Holder[]> {
  const wanted = paths
    .filter(isWorkingPath)
    .flatMap((path) => [...parentsOf(path), path, ...companions(path)]);
  const entries = await listEntries(git, requireObjectId(id), new Set(wanted));
  const gitlinkAbove = (path: string) =>
    parentsOf(path).find((parent) => entries.get(parent)?.mode === GITLINK);

  const holders = [
    { git, prefix: "", paths: paths.filter((path) => !gitlinkAbove(path)), entries },
  ];
  for (const [link, entry] of entries) {
    if (entry.mode !== GITLINK) continue;
    const inside = paths.flatMap((path) =>
      path.startsWith(`${link}/`) ? path.slice(link.length + 1) : [],
    );
    if (inside.length === 0) continue;
    const inner = await inNested(git, link, (nested) =>
      lookUp(nested, entry.id, inside, companions),
    );
    for (const holder of inner ?? [])
      holders.push({ ...holder, prefix: `${link}/${holder.prefix}` });
  }
  return holders;
}

async function listEntries(git: Git, id: string, wanted: Set<string>): Promise<Map<string, Entry>> {
  const selection = fitsCommandLine([...wanted]) ? [id, "--", ...wanted] : ["-r", id];
  return new Map(
    (await listTree(git, selection))
      .filter(({ path, mode }) => wanted.has(path) && mode !== FOLDER)
      .map(({ path, ...entry }) => [path, { ...entry, store: git }]),
  );
}
