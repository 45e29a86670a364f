import { NONE, type Outline } from "./outline.ts";
import type { TranscriptRecord } from "./record.ts";

/** A `compact_boundary`, with the records that it names resolved to rows. */
export interface Compaction {
  boundary: number;
  /** Where the conversation stood when it was compacted. */
  previous: number;
  /** Earlier rows that Claude still sees word for word. */
  preserved: number[];
  /** The row that the preserved ones follow: the summary, or the boundary itself. */
  anchor: number;
}

export function resolveCompaction(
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
