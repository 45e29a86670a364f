import type { CommitGraph } from "./graph.ts";
import { makesCommit, type Move, stageOf } from "./reflog.ts";

/** The last `count` commits at `tip`. */
export interface Rewritten {
  tip: string;
  count: number;
}

/**
 * The clean commits that an amend or a rebase has turned into own ones under `head`, oldest first.
 * Their lines were not written here, although the commits that now hold them were made here.
 */
export function findRewrittenCommits(moves: Move[], graph: CommitGraph, head: string): Rewritten[] {
  const lineage = graph.under([head]);
  const found: Rewritten[] = [];
  const note = ({ from }: Move, count: number) => {
    if (from === null || count === 0) return;
    for (const id of graph.under([from])) lineage.add(id);
    const { base, depth } = graph.findBase(from);
    if (base !== null && count > depth) found.unshift({ tip: base, count: count - depth });
  };

  // The moves are newest first, so a rebase's picks are counted before its start is reached.
  let picks = 0;
  for (const move of moves) {
    const stage = stageOf(move.action);
    if (stage === "start") note(move, picks);
    if (stage === "start" || stage === "finish") picks = 0;
    else if (!makesCommit(move) || !lineage.has(move.to)) continue;
    else if (stage === "amend") note(move, 1);
    else if (/^(pull|rebase)\b/.test(move.action) && stage) {
      picks++;
      // A squash replaces the commit before it, which was picked too.
      if (move.from && (stage === "squash" || stage === "fixup")) lineage.add(move.from);
    }
  }
  return found;
}
