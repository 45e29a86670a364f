import {
  type FileChange,
  listVersionChanges,
  readFilesInTree,
  type Version,
  type VersionChange,
  versionOf,
} from "@codex-cc/git-snapshot/internal";
import { groupBy } from "../group.ts";
import type { DiffTarget } from "../target.ts";
import type { Approval, SessionWork } from "./receipt.ts";
import { listKeptChanges } from "./resets.ts";
import type { Step } from "./route.ts";

/** A file that may have something to review, and all that is known of it apart from its receipts. */
export interface FileHistory {
  path: string;
  base: Version;
  present: Version;
  /** Others' changes that the work builds on. */
  included: Step[];
  optional: Step[];
  approval: Approval | undefined;
}

/** A file that equals the base has changed too, if it has lost others' lines or approved ones. */
export async function gatherFileHistories(
  changes: FileChange[],
  target: DiffTarget,
  session: SessionWork | undefined,
  signal: AbortSignal,
): Promise<FileHistory[]> {
  const { root, head } = target;
  const list = (ranges: SessionWork["included"] = []) =>
    listVersionChanges(root, ranges, { signal });
  const included = [
    ...(await list(session?.included)),
    ...(session ? await listKeptChanges(target, session, signal) : []),
  ];
  const approvals = new Map(session?.approvals.map((each) => [each.path, each]));
  const sides = new Map(
    changes.map(({ path, before, after }) => [path, [versionOf(before), versionOf(after)]]),
  );
  const paths = [...new Set([...included.map(({ path }) => path), ...approvals.keys()])].filter(
    (path) => !sides.has(path),
  );
  if (paths.length > 0) {
    const options = { maxBytes: 0, signal };
    const found = await readFilesInTree(root, head, { paths, toRead: new Set() }, options);
    for (const [path, { version }] of found) sides.set(path, [version, version]);
  }
  if (sides.size === 0) return [];

  const hasSubmodule =
    changes.some(({ submodule }) => submodule) || included.some((each) => each.isInSubmodule);
  const movesBack = session?.visitedCommits.map((to) => ({ from: session.headTree, to }));
  const inSubmodules = hasSubmodule ? await list(movesBack) : [];
  const visited = [
    ...(await list(session?.visited)),
    ...inSubmodules.filter(({ isInSubmodule }) => isInSubmodule),
  ];
  const includedIn = stepFinder(included, "history");
  const visitedIn = stepFinder(visited, "history");
  const olderApprovalsIn = stepFinder(session?.olderApprovals ?? [], "approval");
  return [...sides].map(([path, [base = null, present = null]]) => ({
    path,
    base,
    present,
    included: includedIn(path),
    optional: [...visitedIn(path), ...olderApprovalsIn(path)],
    approval: approvals.get(path),
  }));
}

function stepFinder(changes: VersionChange[], source: Step["source"]): (path: string) => Step[] {
  const byPath = groupBy(changes, ({ path }) => path);
  return (path) => (byPath.get(path) ?? []).map(({ from, to }) => ({ from, to, source }));
}
