import { compareTrees } from "../compare/changes.ts";
import { mapBounded } from "../concurrency.ts";
import { hasCode } from "../errors.ts";
import { type GitOptions, withGit } from "../git/call.ts";
import { describeEntries, type Entry, requireObjectId } from "../git/objects.ts";
import { type Git, runGit, splitRecords } from "../git/run.ts";
import { makeTree } from "../git/trees.ts";
import { entryOf, storeFinder, type VersionChange, versionOf } from "./version.ts";

/** Lists the files that differ between two trees. If Git no longer has one of the trees, none do. */
export function listVersionChanges(
  root: string,
  { from, to }: { from: string; to: string },
  options: GitOptions = {},
): Promise<(VersionChange & { isInSubmodule: boolean })[]> {
  return withGit(root, options, async (git) => {
    const changes = await compareTrees(git, requireObjectId(from), requireObjectId(to)).catch(
      (error: unknown) => {
        if (hasCode(error, "missing-object")) return [];
        throw error;
      },
    );
    return changes.map(({ path, before, after, submodule }) => ({
      path,
      from: versionOf(before),
      to: versionOf(after),
      isInSubmodule: submodule !== null,
    }));
  });
}

/** Joins a deleted and an added file into one change wherever `git diff -M` would. */
export async function pairRenames<Change extends VersionChange>(
  root: string,
  changes: Change[],
  options: GitOptions = {},
): Promise<Change[]> {
  const deleted = new Map(
    changes.flatMap((each) => (each.from && !each.to ? [[each.path, each]] : [])),
  );
  const added = changes.filter(({ from, to }) => to && !from);
  if (deleted.size === 0 || added.length === 0) return changes;
  const oldPaths = await withGit(root, options, async (git) => {
    const storeOf = storeFinder(git);
    const [before = [], after = []] = [[...deleted.values()], added].map((side) =>
      side.flatMap(({ path, from, to }) => {
        const entry = entryOf(from ?? to, storeOf(path));
        return entry ? { ...entry, path } : [];
      }),
    );
    // Git fails on content that it has pruned or never fetched, and each submodule stores its own.
    const describe = await describeEntries([...before, ...after]);
    const found = await mapBounded([...new Set(after.map(({ store }) => store))], (store) => {
      const isStored = (entry: Entry) =>
        entry.store === store && describe(entry).size !== undefined;
      return findRenames(store, before.filter(isStored), after.filter(isStored));
    });
    return new Map(found.flat());
  });
  const moved = new Set(oldPaths.values());
  return changes.flatMap((change) => {
    const old = deleted.get(oldPaths.get(change.path) ?? "");
    if (old) return { ...change, renamed_from: old.path, from: old.from };
    return moved.has(change.path) ? [] : change;
  });
}

/** Returns pairs of a new path and its old one. */
async function findRenames(
  git: Git,
  ...sides: (Entry & { path: string })[][]
): Promise<[string, string][]> {
  const [before, after] = await mapBounded(sides, (entries) => makeTree(git, entries));
  if (!before || !after) return [];
  // Past the limit, a file whose content and base name both change is a deletion and an addition.
  const flags = ["-r", "-z", "-M", "-l1000", "--diff-filter=R", "--name-status"];
  const fields = splitRecords((await runGit(git, ["diff-tree", ...flags, before, after])).stdout);
  return fields.flatMap((path, at) => (at % 3 === 2 ? [[path, fields[at - 1] ?? ""]] : []));
}
