import { NONE, type Outline } from "./outline.ts";
import type { TranscriptRecord } from "./record.ts";

/** A `compact_boundary`, with the records that it names resolved to rows. */
interface Compaction {
  boundary: number;
  /** Where the conversation stood when it was compacted. */
  previous: number;
  /** Earlier rows that Claude still sees word for word. */
  preserved: number[];
  /** The row that the preserved ones follow: the summary, or the boundary itself. */
  anchor: number;
}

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

function resolveCompaction(
  outline: Outline,
  boundary: number,
  { compactMetadata = {}, logicalParentUuid }: TranscriptRecord,
): Compaction {
  const { preservedMessages, preservedSegment } = compactMetadata;
  const isEarlier = (row: number) => row !== NONE && row < boundary;
  const preserved = (
    preservedMessages?.uuids.map((uuid) => outline.find(uuid)) ??
    rowsBetween(outline, preservedSegment?.headUuid, preservedSegment?.tailUuid)
  ).filter(isEarlier);
  const named = outline.find((preservedMessages ?? preservedSegment)?.anchorUuid);
  // The logical parent may never have been written. And when the start of the conversation is
  // what was preserved, the summarised turns come after every row that the boundary names.
  const candidates =
    named === boundary ? [] : [outline.find(logicalParentUuid), ...preserved.slice(-1)];
  return {
    boundary,
    previous: candidates.find(isEarlier) ?? boundary - 1,
    preserved,
    anchor: Math.max(named, boundary),
  };
}

function rowsBetween(outline: Outline, head?: string, tail?: string): number[] {
  const first = outline.find(head);
  const rows: number[] = [];
  for (let row = outline.find(tail); first !== NONE && row >= first;) {
    rows.push(row);
    row = Math.min(outline.parent(row), row - 1);
  }
  return rows.reverse();
}

/** The last row before `limit` that is not a link. A late link, such as a hook's output, can have its parent on any branch. */
function findEnd(outline: Outline, limit: number): number {
  let row = limit - 1;
  while (row !== NONE && isLink(outline, row)) row--;
  return row;
}

/**
 * Claude Code sometimes names too early a parent, which then looks like a rewind: a retried request's
 * `api_error` has the same parent as the reply, and a `!` command can name any earlier record.
 * Returns a function that gives the row which really came before a row. `leadsToShell` says that
 * the next message on the branch is a `!` command.
 */
function findPredecessors(outline: Outline): (row: number, leadsToShell: boolean) => number {
  const firstPrompts = findFirstPrompts(outline);
  return (row, leadsToShell) => {
    const parent = outline.parent(row);
    const kind = outline.kind(row);
    if (parent === row - 1 || kind === "rewind") return parent;
    if (leadsToShell || kind === "api-error") return Math.max(parent, findEnd(outline, row));
    const mayBeStale = isLink(outline, row) || (isPrompt(outline, row) && isLink(outline, parent));
    if (parent === NONE || !mayBeStale) return parent;
    // A rewind gives a new prompt the parent of an earlier one. If the parent has no earlier prompt, nothing was rewound.
    return Math.max(parent, findEnd(outline, Math.min(firstPrompts[parent] || row, row)));
  };
}

/** For each row, the first prompt that is its child, directly or through rows that hold no message. 0 for none. */
function findFirstPrompts(outline: Outline): Uint32Array {
  const first = new Uint32Array(outline.length);
  for (let prompt = 1; prompt < outline.length; prompt++) {
    if (!isPrompt(outline, prompt)) continue;
    for (let row = outline.parent(prompt); row !== NONE && !first[row]; row = outline.parent(row)) {
      first[row] = prompt;
      if (outline.isMessage(row)) break;
    }
  }
  return first;
}

function isLink(outline: Outline, row: number): boolean {
  return row !== NONE && ["link", "api-error"].includes(outline.kind(row));
}

function isPrompt(outline: Outline, row: number): boolean {
  return ["prompt", "shell", "command"].includes(outline.kind(row));
}
