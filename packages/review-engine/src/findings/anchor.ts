// Finds a finding's lines again after the file was edited. It needs no old version of the file,
// because Git prunes snapshots after two weeks, and a dismissal lasts longer.
import { crc32 } from "node:zlib";

/** An edit further down a finding's range goes unnoticed. */
const MAX_ANCHORED_LINES = 200;
const CONTEXT_LINES = 5;

/** Line numbers, from 1 and inclusive. */
export interface Range {
  start: number;
  end: number;
}

/** Some lines of a file and their neighbours, as hashes. */
export interface Anchor {
  start: number;
  lines: number[];
  /** The nearest first. 0 stands for the file's start or end. */
  above: number[];
  below: number[];
  /** How many neighbours must agree to tell these lines from the copies that their file had. */
  neighbours_needed: number;
}

/** A line's hash without the space around it, and with its indentation, as older anchors have it. */
export interface LineHash {
  bare: number;
  indented: number;
}

export function hashLines(lines: string[]): LineHash[] {
  return lines.map((line) => ({
    bare: crc32(`${line.trim()}\n`),
    indented: crc32(`${line.trimEnd()}\n`),
  }));
}

export function makeAnchor(hashes: LineHash[], { start, end }: Range): Anchor {
  const file = hashes.map(({ bare }) => bare);
  const lines = file.slice(start - 1, Math.min(end, start - 1 + MAX_ANCHORED_LINES));
  const anchor = { start, lines, ...neighboursOf(file, start, lines.length), neighbours_needed: 0 };
  const rival = findCopies(anchor, file)
    .filter((copy) => copy.start !== start)
    .reduce((most, { score }) => Math.max(most, score), -1);
  return { ...anchor, neighbours_needed: Math.min(rival + 1, 2 * CONTEXT_LINES) };
}

/**
 * Where the anchored lines are in a file, if they are there unchanged. `score` is how many of their
 * neighbours are too.
 */
export function findLines(
  anchor: Anchor,
  hashes: LineHash[],
): (Range & { score: number }) | undefined {
  const copies = findCopies(anchor, chooseHashes(anchor, hashes)).filter(
    ({ score }) => score >= anchor.neighbours_needed,
  );
  if (copies.length === 0) return undefined;
  const place = findReplacement(anchor, hashes);
  const isInPlace = (copy: Range) => !place || overlap(place, copy);
  const distance = ({ start }: Range) => Math.abs(start - anchor.start);
  // A copy with none of the anchor's neighbours is other code, if those are elsewhere in the file.
  return copies
    .filter((copy) => copy.score > 0 || isInPlace(copy))
    .sort(
      (a, b) =>
        Number(isInPlace(b)) - Number(isInPlace(a)) ||
        b.score - a.score ||
        distance(a) - distance(b),
    )[0];
}

/** What stands between the neighbours of lines that have changed. If nothing does, a line beside the gap. */
export function findReplacement(anchor: Anchor, hashes: LineHash[]): Range | undefined {
  const { above, below } = anchor;
  const file = chooseHashes(anchor, hashes);
  const top = findNearestNeighbour(above, file, 0, 1);
  const bottom = findNearestNeighbour(below, file, file.length + 1, -1);
  const inFile = (line: number) => Math.min(Math.max(line, 1), file.length);
  if (file.length === 0) return undefined;
  if (top && bottom && bottom.line - top.line > 1)
    return { start: inFile(top.line + 1), end: inFile(bottom.line - 1) };
  const isTopSurer = top && top.distance <= (bottom?.distance ?? Infinity);
  const line = isTopSurer ? top.line + 1 : bottom && bottom.line - 1;
  return line === undefined ? undefined : { start: inFile(line), end: inFile(line) };
}

export function overlap(a: Range, b: Range): boolean {
  return a.start <= b.end && b.start <= a.end;
}

export function contains(outer: Range, inner: Range): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** Takes the hash with indentation only for the lines that the anchor has in that form. */
function chooseHashes({ lines, above, below }: Anchor, hashes: LineHash[]): number[] {
  const own = new Set([...lines, ...above, ...below]);
  return hashes.map(({ bare, indented }) => (own.has(indented) ? indented : bare));
}

function findCopies(anchor: Anchor, file: number[]): (Range & { score: number })[] {
  const { lines } = anchor;
  const first = lines[0] ?? 0;
  const copies = [];
  for (let at = file.indexOf(first); at !== -1; at = file.indexOf(first, at + 1)) {
    if (!lines.every((hash, offset) => file[at + offset] === hash)) continue;
    const { above, below } = neighboursOf(file, at + 1, lines.length);
    const score = countAgreeing(anchor.above, above) + countAgreeing(anchor.below, below);
    copies.push({ start: at + 1, end: at + lines.length, score });
  }
  return copies;
}

function neighboursOf(
  file: number[],
  start: number,
  length: number,
): Pick<Anchor, "above" | "below"> {
  const from = (first: number, direction: number) =>
    Array.from({ length: CONTEXT_LINES }, (_, at) => file[first + at * direction] ?? 0);
  return { above: from(start - 2, -1), below: from(start - 1 + length, 1) };
}

function countAgreeing(expected: number[], actual: number[]): number {
  const at = expected.findIndex((hash, index) => hash !== actual[index]);
  return at === -1 ? expected.length : at;
}

/** Where the nearest neighbour is, going by the first one that the file has exactly once, `distance` lines off. */
function findNearestNeighbour(
  neighbours: number[],
  file: number[],
  edge: number,
  inwards: number,
): { line: number; distance: number } | undefined {
  for (const [distance, hash] of neighbours.entries()) {
    const at = file.indexOf(hash);
    if (hash === 0) return { line: edge + distance * inwards, distance };
    if (at !== -1 && at === file.lastIndexOf(hash))
      return { line: at + 1 + distance * inwards, distance };
  }
  return undefined;
}
