import { CommitGraph } from "./graph.ts";
import type { HistoryMark } from "./mark.ts";
import { makesCommit, type Move, movesAfter } from "./reflog.ts";

export interface ListedCommit {
  id: string;
  parents: string[];
  /** Its author and its committer. */
  people: { email: string; time: number }[];
}

/** Where and when some work began. `commit` is `null` in a repository that had none. */
export interface WorkStart extends HistoryMark {
  commit: string | null;
}

export interface RecentMoves {
  /** Newest first. Where the start is in doubt, they go further back. */
  moves: Move[];
  /** Entries have been removed since the start, so the rest cannot show what was not made here. */
  hasGap: boolean;
}

export function findMovesSince(all: Move[], { reflog, commit, time }: WorkStart): RecentMoves {
  if (reflog) {
    const moves = movesAfter(all, reflog.last);
    return { moves: moves ?? all, hasGap: !moves };
  }
  const atStart = all.find((move) => move.to === commit && move.time < time);
  return { moves: movesAfter(all, atStart?.key ?? null) ?? all, hasGap: false };
}

/**
 * A new commit is someone else's only if the reflog shows how it arrived, does not show it being
 * made, and it lacks the user's address with a date since the start. `merging` are the heads of a
 * merge in progress, whose commits have arrived although `HEAD` has not moved. In `commits`, parents come first.
 */
export function buildGraph(
  commits: ListedCommit[],
  { moves, hasGap }: RecentMoves,
  merging: string[],
  user: { emails: string[]; since: number },
): CommitGraph {
  const made = new Set(moves.filter(makesCommit).map(({ to }) => to));
  const arrived = new Set(hasGap ? [] : [...moves.map(({ to }) => to), ...merging]);
  for (const { id, parents } of commits.toReversed())
    if (arrived.has(id)) for (const parent of parents) arrived.add(parent);
  const emails = new Set(
    [...user.emails, ...moves.map(({ email }) => email)].map((email) => email.toLowerCase()),
  );
  const isUsers = ({ people }: ListedCommit) =>
    people.some(({ email, time }) => time >= user.since && emails.has(email.toLowerCase()));
  return new CommitGraph(
    commits.map((each) => ({
      id: each.id,
      parents: each.parents,
      isOwn: made.has(each.id) || !arrived.has(each.id) || isUsers(each),
    })),
  );
}
