/** The lines that a hunk has on one side. A side with none is numbered by the line before it. */
export interface HunkSide {
  start: number;
  count: number;
}

/** Reads a line such as `@@ -1,2 +3,4 @@`. */
export function parseHunkHeader(header: string): { before: HunkSide; after: HunkSide } {
  const [, oldStart, oldCount = "1", newStart, newCount = "1"] =
    /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/.exec(header) ?? [];
  return {
    before: { start: Number(oldStart), count: Number(oldCount) },
    after: { start: Number(newStart), count: Number(newCount) },
  };
}
