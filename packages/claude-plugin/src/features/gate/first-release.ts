// The first release's gate wrote no receipts. In a session that it began, its snapshots stand for them.
import type { Snapshot } from "@codex-cc/git-snapshot";
import {
  emptyTree,
  listVersionChanges,
  type VersionChange,
} from "@codex-cc/git-snapshot/internal/snapshots";
import { isOpenHere, type PlacedFinding } from "@codex-cc/review-engine";
import type { GateState } from "./record.ts";
import type { Stop } from "./stop.ts";

export function listOlderApprovals(
  { workspace, signal }: Stop,
  { approved, released }: GateState,
  startCommit: string | null,
  { tree }: Snapshot,
): Promise<VersionChange[]> {
  const from = startCommit ?? emptyTree(tree.length);
  const ranges = [approved, released].flatMap((to) => (to ? { from, to } : []));
  return listVersionChanges(workspace.root, ranges, { signal });
}

/** If it had stopped blocking, the findings that are open went to the user. */
export function handOverOlderFindings(state: GateState, findings: PlacedFinding[]): GateState {
  if (state.released === null || state.handed_over) return state;
  const open = state.blocks === 0 ? findings.filter(isOpenHere) : [];
  return { ...state, handed_over: open.map(({ tracked }) => tracked.id) };
}
