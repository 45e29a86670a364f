// V8 frees large strings late, so parsing lines of several megabytes one after another takes many
// times their size. Such a line is parsed with its long strings cut short and marked instead, and
// what was cut is only ever decoded a piece at a time.
import { randomUUID } from "node:crypto";

const PIECE_BYTES = 2 ** 14;
const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const LETTER_U = 0x75;

const MARK = randomUUID();
const CUT = new RegExp(`${MARK}:(\\d+):(\\d+);`, "g");

/** Decodes a line of JSON, with a mark in place of the rest of each long string. Throws if that is invalid. */
export function abridge(line: Buffer): string {
  if (line.length <= 2 * PIECE_BYTES) return line.toString();
  let json = "";
  let copied = 0;
  for (let quote = line.indexOf(QUOTE); quote >= 0;) {
    const cut = pieceEnd(line, quote + 1);
    let end = cut;
    for (const piece of piecesFrom(line, cut)) end = piece.end;
    if (end > cut) {
      json += `${line.toString("utf8", copied, cut)}${MARK}:${cut}:${end};`;
      copied = end;
    }
    quote = line.indexOf(QUOTE, end + 1);
  }
  return json + line.toString("utf8", copied);
}

/** Yields JSON that was made from an abridged `line`, with each mark replaced by what it stands for. */
export function* unabridge(json: string, line: Buffer): Generator<string> {
  let copied = 0;
  for (const mark of json.matchAll(CUT)) {
    yield json.slice(copied, mark.index);
    for (const { text } of piecesFrom(line, Number(mark[1])))
      yield JSON.stringify(text).slice(1, -1);
    copied = mark.index + mark[0].length;
  }
  yield json.slice(copied);
}

/** Makes a string from an abridged `line` readable: its start, an ellipsis and at least a piece of its end. */
export function withEnd(text: string, line: Buffer): string {
  return text.replaceAll(CUT, (_, start: string) => {
    let [skipped, previous, last] = ["", "", ""];
    for (const piece of piecesFrom(line, Number(start)))
      [skipped, previous, last] = [previous && "\n…\n", last, piece.text];
    return skipped + previous + last;
  });
}

/** About how many bytes a string had before it was abridged. */
export function unabridgedBytes(text: string): number {
  let bytes = Buffer.byteLength(text);
  if (bytes < PIECE_BYTES / 8) return bytes;
  for (const [, start, end] of text.matchAll(CUT)) bytes += Number(end) - Number(start);
  return bytes;
}

function* piecesFrom(line: Buffer, from: number): Generator<{ text: string; end: number }> {
  for (let start = from, end; (end = pieceEnd(line, start)) > start; start = end) {
    yield { text: JSON.parse(`"${line.toString("utf8", start, end)}"`) as string, end };
  }
}

/** Steps through a string to its closing quote, or to the first character past a piece's length. */
function pieceEnd(line: Buffer, start: number): number {
  let at = start;
  while (at < line.length && line[at] !== QUOTE) {
    if (at - start >= PIECE_BYTES && startsCharacter(line, at)) break;
    if (line[at] === BACKSLASH) at += line[at + 1] === LETTER_U ? 6 : 2;
    else at++;
  }
  return at;
}

/** False inside a UTF-8 sequence, and between the halves of an escaped surrogate pair. */
function startsCharacter(line: Buffer, at: number): boolean {
  return !/^([\x80-\xbf]|\\ud[c-f])/i.test(line.toString("latin1", at, at + 4));
}
