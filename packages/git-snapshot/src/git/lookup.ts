import { isWorkingPath, parentsOf } from "../paths.ts";
import { inNested } from "./nested.ts";
import { type Entry, GITLINK, requireObjectId } from "./objects.ts";
import { type Git, runGit, splitRecords } from "./run.ts";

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

/** Windows limits a command line to 32,767 characters. */
const MAX_ARGUMENT_LENGTH = 16_000;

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
  // Only ASCII is sure to cross a command line unchanged. For the rest, the whole tree is listed.
  const joined = [...wanted].join(" ");
  const fits = joined.length <= MAX_ARGUMENT_LENGTH && /^[ -~]*$/.test(joined);
  const selection = fits ? [id, "--", ...wanted] : ["-r", id];
  const { stdout } = await runGit(git, ["ls-tree", "-z", "--full-tree", ...selection]);
  const entries = new Map<string, Entry>();
  for (const record of splitRecords(stdout)) {
    const tab = record.indexOf("\t");
    const path = record.slice(tab + 1);
    if (!wanted.has(path)) continue;
    const [mode = "", type, object = ""] = record.slice(0, tab).split(" ");
    if (type !== "tree") entries.set(path, { mode, id: object, store: git });
  }
  return entries;
}
