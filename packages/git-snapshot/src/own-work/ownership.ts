import { CommitGraph } from "./graph.ts";
import type { HistoryMark } from "./mark.ts";
import { type Fetch, isAmbiguous, makesCommit, type Move, movesAfter } from "./reflog.ts";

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

/** When each commit was first fetched. `commits` are those under the fetches' tips, parents first. */
export function findFetchTimes(fetches: Fetch[], commits: ListedCommit[]): Map<string, number> {
  const times = new Map<string, number>();
  const note = (id: string, time: number) => times.set(id, Math.min(time, times.get(id) ?? time));
  for (const { tip, time } of fetches) note(tip, time);
  for (const { id, parents } of commits.toReversed())
    for (const parent of parents) note(parent, times.get(id) ?? Infinity);
  return times;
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
  fetchTimes: Map<string, number>,
): CommitGraph {
  // Where the entry does not say, only an earlier fetch of the commit shows that it was not made here.
  const wasFetched = (move: Move) =>
    isAmbiguous(move) && (fetchTimes.get(move.to) ?? Infinity) <= move.time;
  const made = new Set(
    moves.filter((move) => makesCommit(move) && !wasFetched(move)).map(({ to }) => to),
  );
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
