// The version of each file that last passed in one working tree. Receipts cannot show that approved
// lines have been removed again, because the removal is in no diff from the origin. A diff from here can.
import {
  type Bookmark,
  findSetAside,
  type Holder,
  placeBookmark,
} from "@codex-cc/git-snapshot/internal/history";
import {
  findVersionsInTree,
  pairRenames,
  type Version,
  type VersionChange,
} from "@codex-cc/git-snapshot/internal/snapshots";
import type { WorkFile } from "../change/files.ts";
import type { Checkout } from "../findings/checkout.ts";
import type { RulesStamp } from "../rules.ts";

/** `from` was the file's origin at the time. */
export interface PassedFile extends VersionChange {
  session: string;
  /** The results of the unmerged changes of others that `to` had taken in. */
  unmerged?: Version[] | undefined;
  has_others_lines?: boolean | undefined;
  /** Set while the work is in a stash, or on a branch that is not checked out. */
  holder?: Holder | undefined;
  rules?: RulesStamp | undefined;
}

export interface PassedWork {
  /** Stashes and checkouts after this may have set some of the work aside. */
  bookmark: Bookmark;
  files: PassedFile[];
}

/** The stored work with its holders as they are now. `intact` has the files that are still as they passed. */
export interface FoundPassedWork extends PassedWork {
  intact: Set<PassedFile>;
}

export async function findPassedWork(
  stored: PassedWork | undefined,
  { root, head }: Checkout,
  tree: string,
  signal: AbortSignal,
): Promise<FoundPassedWork> {
  const paths = stored?.files.map(({ path }) => path) ?? [];
  const [bookmark, present] = await Promise.all([
    placeBookmark(root, { signal }),
    paths.length > 0 ? findVersionsInTree(root, tree, paths, { signal }) : undefined,
  ]);
  const isIntact = ({ path, to }: PassedFile) => present?.get(path) === to;
  const earlier = stored?.files.flatMap(({ holder }) => holder ?? []) ?? [];
  const holders =
    stored && !stored.files.every(isIntact)
      ? await findSetAside(root, { head, bookmark: stored.bookmark, earlier }, { signal })
      : undefined;
  const files = (stored?.files ?? []).map((file) => ({
    ...file,
    holder: isIntact(file) ? undefined : holders?.get(file.path),
  }));
  return { bookmark, files, intact: new Set(files.filter(isIntact)) };
}

/** Maps each file's path to its passed version, which may have had another path. */
export async function matchPassedFiles(
  root: string,
  files: WorkFile[],
  passed: PassedFile[],
  signal: AbortSignal,
): Promise<Map<string, PassedFile>> {
  const passedByPath = new Map(passed.map((each) => [each.path, each]));
  const matched = new Map<string, PassedFile>();
  const unmatched: VersionChange[] = [];
  for (const { path, renamed_from = path, from, to } of files) {
    const own = passedByPath.get(path) ?? passedByPath.get(renamed_from);
    if (own) matched.set(path, own);
    if (own && from === null && to === null) unmatched.push({ path, from: own.to, to: null });
    if (!own) unmatched.push({ path, from: null, to });
  }
  for (const { path, renamed_from = "" } of await pairRenames(root, unmatched, { signal })) {
    const own = matched.get(renamed_from);
    if (own && matched.delete(renamed_from)) matched.set(path, own);
  }
  return matched;
}
