import type { Range } from "./anchor.ts";

/** The lines of a file that a patch shows, with their context. */
export interface Shown {
  before: Range[];
  after: Range[];
}

export function findShownLines(patches: { text: string }[]): Shown {
  const headers = patches.flatMap(({ text }) => [
    ...text.matchAll(/\n@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g),
  ]);
  const toRange = (start = "", count = "1") => ({
    start: Number(start),
    end: Number(start) + Number(count) - 1,
  });
  return {
    before: headers.map(([, start, count]) => toRange(start, count)),
    after: headers.map(([, , , start, count]) => toRange(start, count)),
  };
}
