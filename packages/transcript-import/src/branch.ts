import { type Compaction, resolveCompaction } from "./compaction.ts";
import { NONE, type Outline } from "./outline.ts";
import { findEnd, findPredecessors } from "./predecessor.ts";

export interface Branch {
  /** 1 for each row that led to the end of the conversation, 0 for those that were rewound. */
  live: Uint8Array;
  /** The last compaction on the branch. */
  compaction: Compaction | undefined;
}

/** A rewind deletes nothing: the next record just names an earlier parent. So walk back from the end. */
export function findLiveBranch(outline: Outline): Branch {
  const branch = followParents(outline);
  for (const row of branch.compaction?.preserved ?? []) branch.live[row] = 1;
  addParallelCalls(outline, branch.live);
  return branch;
}

function followParents(outline: Outline): Branch {
  const byBoundary = new Map<number, Compaction>();
  const byPreservedRow = new Map<number, Compaction>();
  for (const [row, record] of outline.boundaries) {
    const compaction = resolveCompaction(outline, row, record);
    byBoundary.set(row, compaction);
    for (const preserved of compaction.preserved) byPreservedRow.set(preserved, compaction);
  }

  const live = new Uint8Array(outline.length);
  let last: Compaction | undefined;
  let summarised = false;
  let leadsToShell = false;
  const predecessorOf = findPredecessors(outline);
  for (let row = findEnd(outline, outline.length); row !== NONE && !live[row];) {
    live[row] = 1;
    summarised ||= outline.kind(row) === "summary";
    const compaction = byBoundary.get(row);
    // A compaction counts only if its summary was found. Otherwise the earlier turns are sent.
    if (summarised) last ??= compaction;
    if (outline.isMessage(row)) leadsToShell = outline.kind(row) === "shell";
    let next = compaction?.previous ?? predecessorOf(row, leadsToShell);

    // Claude sees preserved rows after the summary, so a link to one leads through the summary.
    const preserving = byPreservedRow.get(next);
    if (preserving && row > preserving.anchor) {
      preserving.preserved = preserving.preserved.slice(0, preserving.preserved.indexOf(next) + 1);
      preserving.previous = next;
      next = preserving.anchor;
    }
    row = next;
  }
  return { live, compaction: last };
}

/**
 * Each block of a response is a record, and each tool result is a child of its own call. With
 * several calls in one response the chain therefore forks, and every fork is live.
 */
function addParallelCalls(outline: Outline, live: Uint8Array): void {
  let liveResponse = 0;
  for (let row = 0; row < outline.length; row++) {
    const response = outline.responses.at(row);
    if (live[row]) {
      liveResponse = response || liveResponse;
    } else if (live[outline.parent(row)] && !outline.isSuperseded(row)) {
      const kind = outline.kind(row);
      const belongs = response
        ? response === liveResponse
        : ["tool-result", "link", "api-error"].includes(kind);
      if (belongs) live[row] = 1;
    }
  }
}
