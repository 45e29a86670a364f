// A patch as rows, so that some of them can be shown with true line numbers.
import type { Range } from "../findings/anchor.ts";
import { groupBy } from "../group.ts";

const CONTEXT_LINES = 3;

/** The rows of one hunk share this object. */
interface Hunk {
  fileHeader: string;
}

/** One line of a hunk. */
export interface Row {
  hunk: Hunk;
  sign: string;
  /** On the side that lacks the line, the number is that of the next line. */
  oldLine: number;
  newLine: number;
  /** As it is sent, with its sign and its line end. */
  text: string;
}

/** The lines of a file that a patch shows, with their context. */
export interface Shown {
  before: Range[];
  after: Range[];
}

/** A file that became a symlink, or the reverse, has two file headers in its patch. */
export function parseRows(patch: string): Row[] {
  return patch.split(/(?<=\n)(?=diff --git )/).flatMap((section) => {
    const [fileHeader = "", ...hunks] = section.split(/(?<=\n)(?=@@ )/);
    return hunks.flatMap((hunk) => parseHunk(hunk, { fileHeader }));
  });
}

/** Leaves out the hunks that have only context. */
export function formatRows(rows: Row[]): string {
  let [patch, lastHeader] = ["", ""];
  for (const [{ fileHeader }, own] of groupBy(rows, ({ hunk }) => hunk)) {
    if (own.every(({ sign }) => sign === " ")) continue;
    if (fileHeader !== lastHeader) patch += fileHeader;
    lastHeader = fileHeader;
    patch += formatHunkHeader(own) + own.map(({ text }) => text).join("");
  }
  return patch;
}

/** For rows of which some edits have become context. It makes a hunk of each stretch that is kept. */
export function keepNearEdits(rows: Row[]): Row[] {
  const isNearEdit = ({ hunk }: Row, at: number) =>
    rows
      .slice(Math.max(at - CONTEXT_LINES, 0), at + CONTEXT_LINES + 1)
      .some((near) => near.hunk === hunk && near.sign !== " ");
  const shown: Row[] = [];
  let hunk: Hunk | undefined;
  for (const [at, row] of rows.entries()) {
    const isKept = isNearEdit(row, at);
    if (!isKept || row.hunk !== rows[at - 1]?.hunk) hunk = undefined;
    if (!isKept) continue;
    hunk ??= { fileHeader: asEditedFile(row.hunk.fileHeader) };
    shown.push({ ...row, hunk });
  }
  return shown;
}

export function findShownLines(patches: { text: string }[]): Shown {
  const hunks = patches
    .flatMap(({ text }) => text.match(/(?<=\n)@@ .*/g) ?? [])
    .map(parseHunkHeader);
  return { before: hunks.map(({ before }) => before), after: hunks.map(({ after }) => after) };
}

/** A new file with context in its hunks is shown as one that was there. */
function asEditedFile(header: string): string {
  return header.replace(
    /new file mode .*\n--- \/dev\/null\n\+\+\+ ("?)b(.*)/,
    "--- $1a$2\n+++ $1b$2",
  );
}

function parseHunk(source: string, hunk: Hunk): Row[] {
  // "\ No newline at end of file" stays with the line that it is about.
  const [header = "", ...lines] = source.split(/(?<=\n)(?!\\)/);
  const { before, after } = parseHunkHeader(header);
  // A side with no lines is numbered by the line before it.
  const firstOf = ({ start, end }: Range) => (end < start ? start + 1 : start);
  let [oldLine, newLine] = [firstOf(before), firstOf(after)];
  return lines.map((text) => {
    const row = { hunk, sign: text.charAt(0), oldLine, newLine, text };
    if (row.sign !== "+") oldLine++;
    if (row.sign !== "-") newLine++;
    return row;
  });
}

/** Reads a line such as `@@ -1,2 +3,4 @@`. */
function parseHunkHeader(header: string): { before: Range; after: Range } {
  const [, oldStart, oldCount, newStart, newCount] =
    /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/.exec(header) ?? [];
  const toRange = (start = "", count = "1") => ({
    start: Number(start),
    end: Number(start) + Number(count) - 1,
  });
  return { before: toRange(oldStart, oldCount), after: toRange(newStart, newCount) };
}

function formatHunkHeader(rows: Row[]): string {
  const range = (start: number = 0, otherSign: string) => {
    const count = rows.filter(({ sign }) => sign !== otherSign).length;
    return `${count === 0 ? start - 1 : start},${count}`;
  };
  return `@@ -${range(rows[0]?.oldLine, "+")} +${range(rows[0]?.newLine, "-")} @@\n`;
}
