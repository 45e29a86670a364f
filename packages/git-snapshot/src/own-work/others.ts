import { awaitAll, mapBounded } from "../concurrency.ts";
import { emptyTree, resolveName } from "../git/objects.ts";
import type { Git } from "../git/run.ts";
import { findMergeBase } from "../history/ancestry.ts";
import type { CommitGraph, Stretch } from "./graph.ts";
import type { Move } from "./reflog.ts";
import { findRewrittenCommits } from "./rewrites.ts";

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
