import type { Range } from "@codex-cc/git-snapshot/internal/history";
import {
  type FileChange,
  findVersionsInTree,
  listVersionChanges,
  type Version,
  type VersionChange,
  versionOf,
} from "@codex-cc/git-snapshot/internal/snapshots";
import { groupBy } from "../group.ts";
import type { DiffTarget } from "../target.ts";
import { listKeptByReset, listKeptInHead } from "./kept.ts";
import type { Approval, SessionWork } from "./receipt.ts";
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
  const { included, visited } = session
    ? await listOthersChanges(changes, target, session, signal)
    : { included: [], visited: [] };
  const approvals = new Map(session?.approvals.map((each) => [each.path, each]));
  const sides = new Map(
    changes.map(({ path, before, after }) => [path, [versionOf(before), versionOf(after)]]),
  );
  const paths = [...new Set([...included.map(({ path }) => path), ...approvals.keys()])].filter(
    (path) => !sides.has(path) && (target.only?.has(path) ?? true),
  );
  if (paths.length > 0) {
    const found = await findVersionsInTree(target.root, target.head, paths, { signal });
    for (const [path, version] of found) sides.set(path, [version, version]);
  }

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

async function listOthersChanges(
  changes: FileChange[],
  target: DiffTarget,
  session: SessionWork,
  signal: AbortSignal,
): Promise<{ included: VersionChange[]; visited: VersionChange[] }> {
  const list = (ranges: Range[]) => listVersionChanges(target.root, ranges, { signal });
  const included = await list(session.included);
  // With no change at all, there is nothing that others' changes could explain.
  if (changes.length + included.length === 0 && session.headTree === target.head)
    return { included, visited: [] };

  const visited = await list(session.visited);
  const hasSubmodule =
    changes.some(({ submodule }) => submodule) || included.some((each) => each.isInSubmodule);
  const movesBack = session.visitedCommits.map((to) => ({ from: session.headTree, to }));
  const inSubmodules = hasSubmodule ? await list(movesBack) : [];
  return {
    included: [
      ...included,
      ...(await listKeptByReset(target, session, signal)),
      ...(await listKeptInHead(visited, target, session, signal)),
    ],
    visited: [...visited, ...inSubmodules.filter(({ isInSubmodule }) => isInSubmodule)],
  };
}

function stepFinder(changes: VersionChange[], source: Step["source"]): (path: string) => Step[] {
  const byPath = groupBy(changes, ({ path }) => path);
  return (path) => (byPath.get(path) ?? []).map(({ from, to }) => ({ from, to, source }));
}
