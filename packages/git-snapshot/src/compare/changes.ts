import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { mapBounded } from "../concurrency.ts";
import { inNestedRepository } from "../git/nested.ts";
import {
  type DescribedEntry,
  describeEntries,
  emptyTree,
  type Entry,
  GITLINK,
  requireObjectId,
} from "../git/objects.ts";
import { parseRawDiff, RAW_DIFF_FLAGS } from "../git/raw-diff.ts";
import { configure, type Git, runGit } from "../git/run.ts";
import { byPath, parentsOf } from "../paths.ts";

export interface ChangedPath<Side> {
  path: string;
  /** Set if `before` was at another path. */
  renamed_from?: string | undefined;
  before: Side | null;
  after: Side | null;
  /** The outermost nested repository that holds the path. */
  submodule: string | null;
}

export type ChangedFile = ChangedPath<DescribedEntry>;

/** Lists what differs between two trees, through gitlinks and sorted by path. */
export async function findChanges(git: Git, from: string, to: string): Promise<ChangedFile[]> {
  const changes = await compareTrees(git, requireObjectId(from), requireObjectId(to));
  return describeChanges(changes.sort(byPath));
}

export async function describeChanges(changes: ChangedPath<Entry>[]): Promise<ChangedFile[]> {
  const sides = changes.flatMap(({ before, after }) => [before, after]);
  const describe = await describeEntries(sides.filter((side) => side !== null));
  return changes.map((change) => ({
    ...change,
    before: change.before && describe(change.before),
    after: change.after && describe(change.after),
  }));
}

export function sidesOf({ before, after }: ChangedFile): DescribedEntry[] {
  return [before, after].filter((side) => side !== null);
}

export function sizeOfSides({ before, after }: ChangedFile): number {
  return (before?.size ?? 0) + (after?.size ?? 0);
}

/** A patch is at least as long as the change in size. */
export function leastPatchSize({ before, after }: ChangedFile): number {
  return Math.abs((after?.size ?? 0) - (before?.size ?? 0));
}

export async function compareTrees(
  git: Git,
  from: string,
  to: string,
): Promise<ChangedPath<Entry>[]> {
  const own = await diffTree(git, from, to);
  const links = own.filter(({ before, after }) => isGitlink(before) || isGitlink(after));
  if (links.length === 0) return own;

  const empty = emptyTree(from.length);
  const commitOf = (side: Entry | null) => (side && isGitlink(side) ? side.id : empty);
  const insides = await mapBounded(links, ({ path, before, after }) =>
    inNestedRepository(git, path, async (nested) => {
      const changes = await compareTrees(nested, commitOf(before), commitOf(after));
      return changes.map((change) => ({
        ...change,
        path: `${path}/${change.path}`,
        submodule: path,
      }));
    }),
  );
  const fileOf = (side: Entry | null) => (isGitlink(side) ? null : side);
  const files = merge([
    ...own.map((change) => ({
      ...change,
      before: fileOf(change.before),
      after: fileOf(change.after),
    })),
    ...insides.flatMap((changes) => changes ?? []),
  ]);
  const changedFolders = new Set(files.flatMap(({ path }) => parentsOf(path)));
  const linksToList = links.filter((link, at) => !insides[at] || !changedFolders.has(link.path));
  return merge([...files, ...linksToList]);
}

/** When a folder becomes a repository, each of its files leaves one tree and enters another. */
function merge(changes: ChangedPath<Entry>[]): ChangedPath<Entry>[] {
  const merged = new Map<string, ChangedPath<Entry>>();
  for (const change of changes) {
    const { before = null, after = null } = merged.get(change.path) ?? {};
    merged.set(change.path, {
      ...change,
      before: change.before ?? before,
      after: change.after ?? after,
    });
  }
  return [...merged.values()].filter(
    ({ before, after }) => before?.id !== after?.id || before?.mode !== after?.mode,
  );
}

async function diffTree(store: Git, from: string, to: string): Promise<ChangedPath<Entry>[]> {
  // diff-tree loads the whole index without using it. Naming one that does not exist saves that time.
  const git = configure(store, {
    GIT_INDEX_FILE: resolve(tmpdir(), `codex-cc-no-index-${process.pid}`),
  });
  const { stdout } = await runGit(git, ["diff-tree", "-r", ...RAW_DIFF_FLAGS, from, to, "--"]);
  return parseRawDiff(stdout, store).map((change) => ({ ...change, submodule: null }));
}

function isGitlink(side: Entry | null): boolean {
  return side?.mode === GITLINK;
}
