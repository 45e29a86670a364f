import { findLiveBranch } from "./branch.ts";
import type { Outline } from "./outline.ts";

/** How many user and assistant records are not sent, by reason. */
export interface LeftOut {
  /** A compaction summary stands for them. */
  beforeCompaction: number;
  /** They are on a branch that was rewound. */
  abandoned: number;
  /** Subagents' messages, Claude Code's own notes to the model, and thinking. */
  internal: number;
}

export interface Selection {
  /** The rows to send, in the order in which Codex should see them. */
  rows: Uint32Array;
  leftOut: LeftOut;
}

export function selectMessages(outline: Outline, full: boolean): Selection {
  const branch = findLiveBranch(outline);
  const compaction = full ? undefined : branch.compaction;
  const preserved = new Set(compaction?.preserved.filter((row) => outline.isMessage(row)));
  const rows = new Uint32Array(outline.length);
  let count = 0;
  const leftOut = { beforeCompaction: 0, abandoned: 0, internal: 0 };

  for (let row = 0; row < outline.length; row++) {
    if (outline.kind(row) === "internal") leftOut.internal++;
    if (outline.isMessage(row) && !preserved.has(row) && !outline.isSuperseded(row)) {
      if (!branch.live[row]) leftOut.abandoned++;
      else if (row < (compaction?.boundary ?? 0)) leftOut.beforeCompaction++;
      else rows[count++] = row;
    }
    if (row === compaction?.anchor) for (const kept of preserved) rows[count++] = kept;
  }
  return { rows: rows.subarray(0, count), leftOut };
}
