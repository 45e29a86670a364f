import { groupBy } from "../group.ts";
import { parseHunkHeader } from "../hunk-header.ts";
import { type Fill, shareOf, splitIntoRuns } from "./runs.ts";

/** Room for one `@@ -1,2 +3,4 @@` line. */
const HUNK_HEADER_BYTES = 48;

/** How far before its share a long line may be cut, in order to keep a word whole. */
const MAX_WORD_BYTES = 200;

const BEGUN = "\\ This line begins in the previous piece\n";
const GOES_ON = "\n\\ This line goes on in the next piece\n";

interface Hunk {
  fileHeader: string;
}

/** One line of a hunk, or a stretch of a very long one. */
interface Row {
  hunk: Hunk;
  sign: string;
  oldLine: number;
  newLine: number;
  /** As it is sent, with its sign and its line end. */
  text: string;
  /** With room for the hunk's header, if the row opens its hunk. */
  bytes: number;
}

/**
 * Cuts one file's patch into patches of at most `maxBytes`. Each has the file's header and true
 * line numbers, and each changed line is in exactly one of them.
 */
export function cutIntoPieces(patch: string, maxBytes: number, fill: Fill): string[] {
  if (Buffer.byteLength(patch) <= maxBytes) return [patch];
  const rows = parseRows(patch);
  const headers = [...new Set(rows.map(({ hunk }) => hunk.fileHeader))].join("");
  const room = maxBytes - Buffer.byteLength(headers) - HUNK_HEADER_BYTES;
  const short = rows.flatMap((row) => (row.bytes > room ? cutLongRow(row, room, fill) : row));
  return splitIntoRuns(short, room, fill).map(formatPiece).filter(Boolean);
}

/** A file that became a symlink, or the reverse, has two file headers in its patch. */
function parseRows(patch: string): Row[] {
  return patch.split(/(?<=\n)(?=diff --git )/).flatMap((section) => {
    const [fileHeader = "", ...hunks] = section.split(/(?<=\n)(?=@@ )/);
    return hunks.flatMap((hunk) => parseHunk(hunk, { fileHeader }));
  });
}

function parseHunk(source: string, hunk: Hunk): Row[] {
  // "\ No newline at end of file" stays with the line that it is about.
  const [header = "", ...lines] = source.split(/(?<=\n)(?!\\)/);
  const { before, after } = parseHunkHeader(header);
  let oldLine = before.start + (before.count === 0 ? 1 : 0);
  let newLine = after.start + (after.count === 0 ? 1 : 0);
  return lines.map((text, at) => {
    const bytes = Buffer.byteLength(text) + (at === 0 ? HUNK_HEADER_BYTES : 0);
    const row = { hunk, sign: text.charAt(0), oldLine, newLine, text, bytes };
    if (row.sign !== "+") oldLine++;
    if (row.sign !== "-") newLine++;
    return row;
  });
}

function cutLongRow(row: Row, room: number, fill: Fill): Row[] {
  const { hunk, sign } = row;
  const maxBytes = room - BEGUN.length - GOES_ON.length - sign.length - HUNK_HEADER_BYTES;
  const lineEnd = row.text.indexOf("\n");
  const ending = row.text.slice(lineEnd);
  const line = Buffer.from(row.text.slice(sign.length, lineEnd));
  const size = Math.min(shareOf(line.length, maxBytes, fill) + MAX_WORD_BYTES, maxBytes);

  const rows: Row[] = [];
  for (let start = 0; start < line.length;) {
    const end = findCut(line, start + size);
    const stretch = line.toString("utf8", start, end);
    const text = (start > 0 ? BEGUN : "") + sign + stretch + (end < line.length ? GOES_ON : ending);
    // A later stretch repeats the line's number, so it opens a hunk.
    rows.push({
      ...row,
      hunk: start > 0 ? { ...hunk } : hunk,
      text,
      bytes: Buffer.byteLength(text) + HUNK_HEADER_BYTES,
    });
    start = end;
  }
  return rows;
}

/** The last place up to `limit` that is between two words, or else between two characters. */
function findCut(line: Buffer, limit: number): number {
  if (limit >= line.length) return line.length;
  const tail = line.toString("latin1", limit - MAX_WORD_BYTES, limit);
  const lastWord = /[ \t,;]([^ \t,;]*)$/.exec(tail)?.[1];
  if (lastWord !== undefined) return limit - lastWord.length;
  let cut = limit;
  while ((line.readUInt8(cut) & 0b1100_0000) === 0b1000_0000) cut--;
  return cut;
}

function formatPiece(rows: Row[]): string {
  let [piece, lastHeader] = ["", ""];
  for (const [{ fileHeader }, hunkRows] of groupBy(rows, ({ hunk }) => hunk)) {
    // Context that a cut has parted from its change is not worth sending.
    if (hunkRows.every(({ sign }) => sign === " ")) continue;
    if (fileHeader !== lastHeader) piece += fileHeader;
    lastHeader = fileHeader;
    piece += formatHunkHeader(hunkRows) + hunkRows.map(({ text }) => text).join("");
  }
  return piece;
}

function formatHunkHeader(rows: Row[]): string {
  const range = (start: number = 0, otherSign: string) => {
    const count = rows.filter(({ sign }) => sign !== otherSign).length;
    return `${count === 0 ? start - 1 : start},${count}`;
  };
  return `@@ -${range(rows[0]?.oldLine, "+")} +${range(rows[0]?.newLine, "-")} @@\n`;
}
