import { formatRows, parseRows, type Row } from "../change/rows.ts";
import { type Fill, shareOf, type Sized, splitIntoRuns } from "./runs.ts";

/** Room for one `@@ -1,2 +3,4 @@` line. */
const HUNK_HEADER_BYTES = 48;

/** How far before its share a long line may be cut, in order to keep a word whole. */
const MAX_WORD_BYTES = 200;

// Like Git's own notes, these follow the line that they are about.
const BEGUN = "\n\\ This line begins in the previous piece";
const GOES_ON = "\n\\ This line goes on in the next piece\n";

/** `bytes` has room for the hunk's header, if the row opens its hunk. */
type SizedRow = Row & Sized;

/**
 * Cuts one file's patch into patches of at most `maxBytes`. Each has the file's header and true
 * line numbers, and each changed line is in exactly one of them.
 */
export function cutIntoPieces(patch: string, maxBytes: number, fill: Fill): string[] {
  if (Buffer.byteLength(patch) <= maxBytes) return [patch];
  const rows = parseRows(patch).map((row, at, all) => {
    const opensHunk = row.hunk !== all[at - 1]?.hunk;
    return { ...row, bytes: Buffer.byteLength(row.text) + (opensHunk ? HUNK_HEADER_BYTES : 0) };
  });
  if (rows.length === 0) return [patch];
  const headers = [...new Set(rows.map(({ hunk }) => hunk.fileHeader))].join("");
  // A very long path could leave no room in a small part.
  const room = Math.max(maxBytes - Buffer.byteLength(headers) - HUNK_HEADER_BYTES, maxBytes >> 1);
  const short = rows.flatMap((row) => (row.bytes > room ? cutLongRow(row, room, fill) : row));
  return splitIntoRuns(short, room, fill).map(formatRows).filter(Boolean);
}

function cutLongRow(row: Row, room: number, fill: Fill): SizedRow[] {
  const { hunk, sign } = row;
  const maxBytes = room - BEGUN.length - GOES_ON.length - sign.length - HUNK_HEADER_BYTES;
  const lineEnd = row.text.indexOf("\n");
  // The row may be a piece already, when its part is split.
  const isBegun = row.text.includes(BEGUN);
  const ending = row.text.slice(lineEnd).replace(BEGUN, "");
  const line = Buffer.from(row.text.slice(sign.length, lineEnd));
  const size = Math.min(shareOf(line.length, maxBytes, fill) + MAX_WORD_BYTES, maxBytes);

  const rows: SizedRow[] = [];
  for (let start = 0; start < line.length;) {
    const end = findCut(line, start + size);
    const stretch = line.toString("utf8", start, end);
    const notes = (start > 0 || isBegun ? BEGUN : "") + (end < line.length ? GOES_ON : ending);
    const text = sign + stretch + notes;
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
