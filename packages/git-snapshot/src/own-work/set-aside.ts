// Work can leave the working tree without being given up: into a stash, or with its branch.
import { compareTrees } from "../compare/changes.ts";
import { awaitAll, mapBounded } from "../concurrency.ts";
import { type GitOptions, withGit } from "../git/call.ts";
import { emptyTree, resolveName } from "../git/objects.ts";
import { type Git, gitText } from "../git/run.ts";
import { findMergeBase } from "../history/ancestry.ts";
import type { Range } from "./others.ts";
import { type Move, movesAfter, readLastKey, readMoves, stageOf } from "./reflog.ts";

/** How far the reflog had got, and which stashes there were. */
export interface Bookmark {
  reflog: string | null;
  stashes: string[];
}

export function placeBookmark(root: string, options: GitOptions = {}): Promise<Bookmark> {
  return withGit(root, options, async (git) => {
    const [reflog, stashes] = await awaitAll([readLastKey(git), listStashes(git)]);
    return { reflog, stashes: stashes.map(({ id }) => id) };
  });
}

/** What holds work that was set aside. */
export interface Holder {
  kind: "stash" | "commit";
  id: string;
}

/**
 * Maps each path that is held away from `head` to its holder: a stash made since `bookmark`, a commit
 * that a checkout has left since then, or one of the `earlier` holders that has not come back.
 */
export function findSetAside(
  root: string,
  { head, bookmark, earlier }: { head: string | null; bookmark: Bookmark; earlier: Holder[] },
  options: GitOptions = {},
): Promise<Map<string, Holder>> {
  return withGit(root, options, async (git) => {
    const [moves, stashes] = await awaitAll([readMoves(git, bookmark.reflog), listStashes(git)]);
    const earlierOf = (kind: Holder["kind"]) =>
      earlier.flatMap((each) => (each.kind === kind ? each.id : []));
    const left = new Set([
      ...earlierOf("commit"),
      ...findLeftCommits(movesAfter(moves, bookmark.reflog) ?? []),
    ]);
    const onBranches = await mapBounded([...left], async (id) => {
      const isGone = (await resolveName(git, id)) === undefined;
      const fork = isGone ? id : head && (await findMergeBase(git, head, id));
      return { kind: "commit" as const, id, from: fork || emptyTree(id.length), to: id };
    });
    const inStashes = stashes
      .filter(({ id }) => !bookmark.stashes.includes(id) || earlierOf("stash").includes(id))
      .flatMap(({ id, held }) => held.map((range) => ({ kind: "stash" as const, id, ...range })));
    const paths = await mapBounded(
      [...onBranches, ...inStashes].filter(({ from, to }) => from !== to),
      async ({ kind, id, from, to }) =>
        (await compareTrees(git, from, to)).map(({ path }) => [path, { kind, id }] as const),
    );
    return new Map(paths.flat());
  });
}

/** A rebase that has stopped halfway counts too, since it holds the commits that it has yet to pick. */
function findLeftCommits(moves: Move[]): string[] {
  const lastRebase = moves.find(({ action }) => /start|finish|abort/.test(stageOf(action) ?? ""));
  return moves
    .filter(
      (move) =>
        move.action === "checkout" || (move === lastRebase && stageOf(move.action) === "start"),
    )
    .flatMap(({ from }) => from ?? []);
}

async function listStashes(git: Git): Promise<{ id: string; held: Range[] }[]> {
  const args = ["rev-list", "--walk-reflogs", "--parents", "--ignore-missing", "refs/stash", "--"];
  return ((await gitText(git, args)).match(/.+/g) ?? []).map((line) => {
    // A stash's parents are HEAD, the index and, if it has them, the untracked files.
    const [id = "", head = id, , untracked] = line.split(" ");
    const held = [{ from: head, to: id }];
    if (untracked) held.push({ from: emptyTree(id.length), to: untracked });
    return { id, held };
  });
}
