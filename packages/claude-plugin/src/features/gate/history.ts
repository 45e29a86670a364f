import { findRepository } from "@codex-cc/git-snapshot";
import { findBranch, readOwnWork } from "@codex-cc/git-snapshot/internal/history";
import type { StopRequest } from "@codex-cc/review-engine";
import { snapshotOf } from "../../state/snapshots.ts";
import { listChangedPaths } from "./turns.ts";
import { comparePaths } from "./changed-paths.ts";
import type { GateRecord } from "./record.ts";
import { findInheritedStart, findStart } from "./start.ts";
import type { Stop, StopJob } from "./stop.ts";
import type { FoundWhose } from "./find-whose.ts";

interface FoundHistory extends Pick<StopRequest, "checkout" | "history" | "whose"> {
  state: GateRecord;
  notes: string[];
}

/** Finds which commits are the session's own, or inherited. It throws if Git cannot say. */
export async function readHistory(
  stop: Stop,
  { snapshot, background }: StopJob,
  earlier: GateRecord,
  { whose, ended }: FoundWhose,
): Promise<FoundHistory> {
  const { workspace, signal } = stop;
  const { root } = workspace;
  const tree = snapshot?.tree ?? null;
  if (!workspace.inGit) {
    const checkout = { root, branch: null, head: null, tree };
    return { checkout, history: undefined, whose, state: earlier, notes: [] };
  }
  const repository = snapshot ?? (await findRepository(root, { signal }));
  if (repository.kind === "unavailable") throw new Error(repository.message);
  const { head } = repository;
  const own = await findStart(stop, earlier, head);
  const inherited = findInheritedStart(stop, own, ended);
  const start = inherited ?? own.start;
  const [from, to] = [inherited?.commit, own.start.commit];
  const [branch, work, committedBefore] = await Promise.all([
    findBranch(root, { signal }),
    readOwnWork(root, start, { head, idLength: (tree ?? head)?.length ?? 40 }, { signal }),
    from && to && !whose.owesAll ? comparePaths(root, from, to, signal) : [],
  ]);
  // A stop in the background may have waited, and the checkout and its ledger may have moved on.
  const now = background && snapshot ? await snapshotOf(stop.home, root, signal) : undefined;
  const present = now?.kind === "tree" ? now : undefined;
  const outdated = (await listChangedPaths(tree, present, signal)) ?? [];
  // The commits made since are not under the stop's `HEAD`, yet were not left behind.
  if (present && present.head !== head) work.ownElsewhere = [];
  // The user may also have committed much between two sessions.
  const notOwed = [...(committedBefore ?? []), ...outdated].filter((path) => !whose.owed.has(path));
  return {
    checkout: { root, branch, head, tree, outdated },
    history: { work, startCommit: start.commit },
    whose: { ...whose, leftToOthers: new Set([...whose.leftToOthers, ...notOwed]) },
    state: { ...own.state, inherited_start: inherited },
    notes: own.notes,
  };
}
