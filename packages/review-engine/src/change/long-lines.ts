// Leaves out the stretches of a long line that no reviewer could use. The line keeps its number.
import { crc32 } from "node:zlib";
import { groupBy } from "../group.ts";
import { MASK } from "./mask.ts";
import { formatRows, parseRows } from "./rows.ts";

const MAX_BASE64_CHARACTERS = 1000;
const MAX_WHOLE_LINE_CHARACTERS = 2000;
const SURROUNDING_CHARACTERS = 300;
const AROUND_MASK = new RegExp(`(${MASK.source})`);

export const OMISSION: RegExp = /⟦\d+ (unchanged characters|characters of base64)/;

export function shortenLongLines(patch: string): string {
  if (patch.split("\n").every(({ length }) => length <= MAX_BASE64_CHARACTERS)) return patch;
  const rows = parseRows(patch);
  for (const row of rows) row.text = row.sign + omitBase64(row.text.slice(1));
  let run = 0;
  const runs = groupBy(rows, ({ sign }) => (sign === " " ? -++run : run));
  for (const own of runs.values()) {
    const [context = [], removed = [], added = []] = [" ", "-", "+"].map((sign) =>
      own.filter((row) => row.sign === sign && row.text.length > MAX_WHOLE_LINE_CHARACTERS),
    );
    for (const row of context) row.text = omitMiddle(row.text);
    for (const [at, old] of removed.entries()) {
      const row = added[at];
      if (!row) break;
      const [before, after] = omitShared(old.text.slice(1), row.text.slice(1));
      [old.text, row.text] = [`-${before}`, `+${after}`];
    }
  }
  return formatRows(rows);
}

/** The checksum shows whether two of one size are the same. A number or a gene, with one case of letters, is not base64. */
function omitBase64(line: string): string {
  return line.replaceAll(/[\w+/-]+/g, (word) =>
    word.length > MAX_BASE64_CHARACTERS && /[A-Z]/.test(word) && /[a-z]/.test(word)
      ? `⟦${word.length} characters of base64, checksum ${crc32(word).toString(16)}⟧`
      : word,
  );
}

/** Shortens what both begin and end with. Between those it looks for more, at the middle. */
function omitShared(before: string, after: string): [string, string] {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  let [old = "", now = ""] = [before, after].map((text) => text.slice(head, text.length - tail));

  const middle = Math.floor(old.length / 2);
  const sample = old.slice(middle, middle + SURROUNDING_CHARACTERS);
  const earliest = middle - Math.max(old.length - now.length, 0) - SURROUNDING_CHARACTERS;
  const found = old.length > MAX_WHOLE_LINE_CHARACTERS ? now.indexOf(sample, earliest) : -1;
  if (found !== -1) {
    const left = omitShared(old.slice(0, middle), now.slice(0, found));
    const right = omitShared(old.slice(middle), now.slice(found));
    [old, now] = [left[0] + right[0], left[1] + right[1]];
  }
  const [start, end] = [before.slice(0, head), before.slice(before.length - tail)].map(omitMiddle);
  return [`${start}${old}${end}`, `${start}${now}${end}`];
}

/** A mask stays, because the two secrets behind it may differ. */
function omitMiddle(text: string): string {
  return text.split(AROUND_MASK).map(omitBetweenMasks).join("");
}

function omitBetweenMasks(text: string): string {
  if (text.length < 3 * SURROUNDING_CHARACTERS) return text;
  // Neither cut parts the two halves of a character.
  const start = text.slice(0, SURROUNDING_CHARACTERS).replace(/[\uD800-\uDBFF]$/, "");
  const end = text.slice(-SURROUNDING_CHARACTERS).replace(/^[\uDC00-\uDFFF]/, "");
  return `${start}⟦${text.length - start.length - end.length} unchanged characters⟧${end}`;
}
