// Work can leave the working tree without being given up: into a stash, or with its branch.
import { compareTrees } from "../compare/changes.ts";
import { awaitAll, mapBounded } from "../concurrency.ts";
import { type GitOptions, withGit } from "../git/call.ts";
import { emptyTree } from "../git/objects.ts";
import { type Git, gitText } from "../git/run.ts";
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

/** The paths that a new stash holds, or a checkout has changed, since `bookmark`. */
export function findSetAside(
  root: string,
  bookmark: Bookmark,
  options: GitOptions = {},
): Promise<Set<string>> {
  return withGit(root, options, async (git) => {
    const [moves, stashes] = await awaitAll([readMoves(git, bookmark.reflog), listStashes(git)]);
    const ranges = [
      ...findCheckouts(movesAfter(moves, bookmark.reflog) ?? []),
      ...stashes.filter(({ id }) => !bookmark.stashes.includes(id)).flatMap(({ held }) => held),
    ];
    const changes = await mapBounded(ranges, ({ from, to }) => compareTrees(git, from, to));
    return new Set(changes.flat().map(({ path }) => path));
  });
}

/** A rebase that has stopped halfway counts too, since it holds the commits that it has yet to pick. */
function findCheckouts(moves: Move[]): Range[] {
  const lastRebase = moves.find(({ action }) => /start|finish|abort/.test(stageOf(action) ?? ""));
  return moves
    .filter(
      (move) =>
        move.action === "checkout" || (move === lastRebase && stageOf(move.action) === "start"),
    )
    .flatMap(({ from, to }) => (from ? { from, to } : []));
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
