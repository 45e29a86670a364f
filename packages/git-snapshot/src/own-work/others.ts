import { awaitAll, mapBounded } from "../concurrency.ts";
import { emptyTree, resolveName } from "../git/objects.ts";
import type { Git } from "../git/run.ts";
import { findMergeBase } from "../history/ancestry.ts";
import type { CommitGraph, Stretch } from "./graph.ts";
import { makesCommit, type Move, stageOf } from "./reflog.ts";

/** The change between two commits or trees. */
export interface Range {
  from: string;
  to: string;
}

/** All that is under a commit and was not written here. */
export interface OthersWork {
  /** The commit that its own commits were begun on, or the commit itself, or the empty tree. */
  base: string;
  /** The changes since `base`, oldest first. */
  included: Range[];
}

/** `merging` are the further parents that a merge in progress will give `head`. */
export async function findOthersWork(
  git: Git,
  { graph, moves }: { graph: CommitGraph; moves: Move[] },
  head: string,
  merging: string[] = [],
): Promise<OthersWork> {
  const base = graph.findBase(head);
  const empty = emptyTree(head.length);
  const [rewritten, others] = await awaitAll([
    mapBounded(findRewrittenCommits(moves, graph, head), async ({ tip, count }) => ({
      from: (await resolveName(git, `${tip}~${count}`)) ?? empty,
      to: tip,
    })),
    toRanges(git, graph.findOthersStretches([head, ...merging], base), base),
  ]);
  return { base: base ?? empty, included: [...rewritten, ...others] };
}

/** Leaves out those that `base` already has. */
export async function toRanges(
  git: Git,
  stretches: Stretch[],
  base: string | null,
): Promise<Range[]> {
  const ranges = await mapBounded(stretches, async ({ from, to }) => ({
    from: from ?? ((base && (await findMergeBase(git, base, to))) || emptyTree(to.length)),
    to,
  }));
  return ranges.filter(({ from, to }) => from !== to);
}

/** The last `count` commits at `tip`. */
interface Rewritten {
  tip: string;
  count: number;
}

/**
 * The clean commits that an amend or a rebase has turned into own ones under `head`, oldest first.
 * Their lines were not written here, although the commits that now hold them were made here.
 */
function findRewrittenCommits(moves: Move[], graph: CommitGraph, head: string): Rewritten[] {
  const lineage = graph.under([head]);
  const found: Rewritten[] = [];
  const note = (oldTip: string, cleanCount: number) => {
    for (const id of graph.under([oldTip])) lineage.add(id);
    const tip = graph.findBase(oldTip);
    if (tip !== null && cleanCount > 0) found.unshift({ tip, count: cleanCount });
  };

  // The moves are newest first, so a rebase's picks are counted before its start is reached.
  let picks = 0;
  for (const move of moves) {
    const { from, to, action } = move;
    const stage = stageOf(action);
    if (stage === "start" && from && picks > 0) note(from, picks - countNotClean(graph, from, to));
    if (stage === "start" || stage === "finish") picks = 0;
    if (!from || !stage || !makesCommit(move) || !lineage.has(to)) continue;
    if (stage === "amend") note(from, graph.isClean(from) ? 1 : 0);
    else if (/^(pull|rebase)\b/.test(action)) picks++;
    // A squash replaces the commit before it, which was picked too.
    if (stage === "squash" || stage === "fixup") lineage.add(from);
  }
  return found;
}

/** How many of the commits that a rebase of `tip` picked were not clean. It picks no merge. */
function countNotClean(graph: CommitGraph, tip: string, onto: string): number {
  const upstream = graph.under([onto]);
  return [...graph.under([tip])].filter(
    (id) => !graph.isClean(id) && !upstream.has(id) && graph.parentsOf(id).length < 2,
  ).length;
}
