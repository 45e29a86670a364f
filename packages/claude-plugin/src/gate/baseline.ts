import { hasSnapshot, resolveCommit, type Snapshot } from "@codex-cc/git-snapshot";
import type { GateState } from "../store/gate-state.ts";

type Head = { commit: string | null };

export interface Baseline {
  /** What Git compares with: a commit, or a snapshot. */
  id: string;
  tree: string;
  /** The state, less what Git has lost and with `first_head` if it had to be set. */
  state: GateState;
  notes: string[];
}

// SHA-1 and SHA-256. Git knows both without having stored them.
const EMPTY_TREES = [
  "4b825dc642cb6eb9a060e54bf8d69288fbee4904",
  "6ef19b41225c5369f1c104d45d8d85efa9b057b53b14b4b9b939dd74decc5321",
];

export interface Known {
  root: string;
  state: GateState;
  /** The commit that the session started on, if it started in this workspace. */
  start: Head | null;
  head: string | null;
  snapshot: Snapshot | undefined;
}

/** The last approved snapshot, or else the session's start commit, or else `HEAD` as first found. */
export async function findBaseline(
  { root, state, start, head, snapshot }: Known,
  signal: AbortSignal,
): Promise<Baseline> {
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
  const rest = { ...state, approved: null };

  const locate = async ({ commit }: Head) => {
    if (snapshot && commit === snapshot.head)
      return { id: commit ?? snapshot.headTree, tree: snapshot.headTree };
    if (commit === null) return { id: emptyTree(head), tree: emptyTree(head) };
    const found = await resolveCommit(root, commit, { signal });
    return found && { id: commit, tree: found.tree };
  };
  for (const known of [start, state.first_head]) {
    const found = known && (await locate(known));
    if (found) return { ...found, state: rest, notes };
  }

  const first_head = { commit: head };
  const found = await locate(first_head);
  if (!found) throw new Error("Git cannot read the commit at HEAD");
  const why = start
    ? "The commit that this session started on is gone"
    : "This session's start commit is not known in this workspace";
  notes.push(
    `${why}, so the gate starts from the current HEAD. Earlier commits were not reviewed.`,
  );
  return { ...found, state: { ...rest, first_head }, notes };
}

function emptyTree(anyId: string | null): string {
  return EMPTY_TREES.find((id) => id.length === (anyId?.length ?? 40)) ?? "";
}
