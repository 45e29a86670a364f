import { type HunkSide, parseHunkHeader } from "../hunk-header.ts";
import type { Range } from "./anchor.ts";

/** The lines of a file that a patch shows, with their context. */
export interface Shown {
  before: Range[];
  after: Range[];
}

export function findShownLines(patches: { text: string }[]): Shown {
  const hunks = patches
    .flatMap(({ text }) => text.match(/(?<=\n)@@ .*/g) ?? [])
    .map(parseHunkHeader);
  const toRange = ({ start, count }: HunkSide) => ({ start, end: start + count - 1 });
  return {
    before: hunks.map(({ before }) => toRange(before)),
    after: hunks.map(({ after }) => toRange(after)),
  };
}
