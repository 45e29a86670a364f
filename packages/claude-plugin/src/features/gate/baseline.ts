import { hasSnapshot, resolveCommit, type Snapshot } from "@codex-cc/git-snapshot";
import { emptyTree } from "@codex-cc/git-snapshot/internal";
import type { GateState } from "./record.ts";

export type Head = { commit: string | null };

export interface Baseline {
  /** What Git compares with: a commit, or a snapshot. */
  id: string;
  tree: string;
  /** The state to save: without an approval that Git has pruned, and with `first_head` if it was needed. */
  state: GateState;
  notes: string[];
}

export interface BaselineCandidates {
  root: string;
  state: GateState;
  /** The commit that the session started on, if it started in this workspace. */
  start: Head | null;
  head: string | null;
  snapshot: Snapshot | undefined;
}

/** The last approved snapshot, or else the starting commit. */
export async function findBaseline(
  candidates: BaselineCandidates,
  signal: AbortSignal,
): Promise<Baseline> {
  const { root, state, snapshot } = candidates;
  const { approved } = state;
  if (
    approved &&
    (approved === snapshot?.tree || (await hasSnapshot(root, approved, { signal })))
  ) {
    return { id: approved, tree: approved, state, notes: [] };
  }
  const notes = approved
    ? ["Git has pruned the last approved snapshot, so the gate went back to an earlier baseline."]
    : [];
  const found = await findStartingCommit(candidates, signal);
  return { ...found, state: { ...found.state, approved: null }, notes: [...notes, ...found.notes] };
}

/** The session's start commit, or else `HEAD` as first found. */
export async function findStartingCommit(
  { root, state, start, head, snapshot }: BaselineCandidates,
  signal: AbortSignal,
): Promise<Baseline> {
  const resolveHead = async ({ commit }: Head) => {
    if (snapshot && commit === snapshot.head)
      return { id: commit ?? snapshot.headTree, tree: snapshot.headTree };
    if (commit === null) {
      const empty = emptyTree(head?.length ?? 40);
      return { id: empty, tree: empty };
    }
    const found = await resolveCommit(root, commit, { signal });
    return found && { id: commit, tree: found.tree };
  };
  for (const candidate of [start, state.first_head]) {
    const found = candidate && (await resolveHead(candidate));
    if (found) return { ...found, state, notes: [] };
  }

  const first_head = { commit: head };
  const found = await resolveHead(first_head);
  if (!found) throw new Error("Git cannot read the commit at HEAD");
  const why = start
    ? "The commit that this session started on is gone"
    : "This session's start commit is not known in this workspace";
  const note = `${why}, so the gate starts from the current HEAD. Earlier commits were not reviewed.`;
  return { ...found, state: { ...state, first_head }, notes: [note] };
}
