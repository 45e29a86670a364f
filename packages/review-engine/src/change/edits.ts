// A change as edits. An edit's key stays the same through commits, rebases and renames, and changes
// when the edit is copied, moved or given other neighbours.
import { hash } from "node:crypto";
import { crc32 } from "node:zlib";
import {
  type ComparedFile,
  describeVersionChanges,
  MAX_COMPARED_BYTES,
  readPatches,
  type VersionChange,
} from "@codex-cc/git-snapshot/internal/snapshots";
import { groupBy } from "../group.ts";
import { isSource } from "./file-types.ts";
import { parseRows, type Row } from "./rows.ts";

export interface Edit {
  key: string;
  /** `header` is for what no line shows: that the file is new, deleted or renamed, or has a new mode or encoding. */
  kind: "added" | "removed" | "header";
  text: string;
  /** Edits with no unchanged line between them have the same number. */
  run?: number;
}

/** Leaves out a change whose content Git no longer has. A file that is not text is one edit. */
export async function readEdits(
  root: string,
  changes: VersionChange[],
  signal: AbortSignal,
): Promise<Map<VersionChange, Edit[]>> {
  const edits = new Map<VersionChange, Edit[]>();
  const patches = await readPatches(root, await describeVersionChanges(root, changes, { signal }), {
    maxBytes: MAX_COMPARED_BYTES,
    signal,
    isSource,
    rewrite(compared, at) {
      const change = changes[at];
      if (change) edits.set(change, listEdits(change, compared));
      return "";
    },
  });
  for (const [at, change] of changes.entries()) {
    if (edits.has(change) || patches[at]?.kind === "not-fetched") continue;
    const key = hashOf(change.renamed_from, change.from, change.to);
    edits.set(change, isChanged(change) ? [{ key, kind: "header", text: "" }] : []);
  }
  return edits;
}

export function keysOf(edits: Edit[]): Set<string> {
  return new Set(edits.map(({ key }) => key));
}

export function isChanged({ renamed_from, from, to }: VersionChange): boolean {
  return from !== to || renamed_from !== undefined;
}

/** A line without a letter or a digit, such as a brace, says little about where it belongs. */
export function hasWord(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

export function listEdits(
  change: VersionChange,
  { patch, after, encodings }: ComparedFile,
): Edit[] {
  const { path, renamed_from, from, to } = change;
  const [oldMode, newMode] = [from, to].map((version) => version?.slice(0, 6));
  const headers = [
    (renamed_from !== undefined || oldMode !== newMode) && [renamed_from, path, oldMode, newMode],
    encodings[0] !== encodings[1] && [path, encodings],
  ].flatMap((facts): Edit | [] =>
    facts ? { key: hashOf(...facts), kind: "header", text: "" } : [],
  );
  const rows = parseRows(patch);
  const keys = keyRows(rows, after);
  let run = 0;
  const lines = rows.flatMap((row): Edit | [] => {
    const key = keys.get(row);
    if (!key) run++;
    return key
      ? { key, kind: row.sign === "+" ? "added" : "removed", text: row.text.slice(1), run }
      : [];
  });
  return [...headers, ...lines];
}

/** The patch's rows without the edits whose keys are `hidden`. The lines that those add become context. */
export function hideEdits(rows: Row[], after: string, hidden: Set<string>): Row[] {
  if (hidden.size === 0) return rows;
  const keys = keyRows(rows, after);
  return rows.flatMap((row) => {
    if (!hidden.has(keys.get(row) ?? "")) return row;
    return row.sign === "+" ? { ...row, sign: " ", text: ` ${row.text.slice(1)}` } : [];
  });
}

/**
 * A line's key is a hash of its sign, its text, its place in the new file, and a count of the lines
 * like it. Without the count, adding or removing one more copy of a block would pass unseen.
 */
function keyRows(rows: Row[], after: string): Map<Row, string> {
  const edited = rows.filter(({ sign }) => sign !== " ");
  if (edited.length === 0) return new Map();
  const lines = after.split("\n");
  const places = findPlaces(lines, edited);
  const withNeighbours = (at: number) => `${places.get(at)?.line.neighbours} ${lines[at]}`;
  const byNeighbours = groupBy([...places.keys()], withNeighbours);
  const textOf = ({ text }: Row) => text.slice(1, text.indexOf("\n"));
  const texts = new Set(edited.map(textOf).filter(hasWord));
  const byText = groupBy(
    lines.filter((line) => texts.has(line)),
    String,
  );
  const keyOf = (row: Row) => {
    const at = row.newLine - 1;
    return row.sign === "+"
      ? hashOf(row.text, places.get(at)?.line, byNeighbours.get(withNeighbours(at))?.length)
      : hashOf(row.text, places.get(at)?.gap, byText.get(textOf(row))?.length);
  };
  // Equal lines that are removed side by side differ only in how many they are.
  return new Map(
    [...groupBy(edited, keyOf)].flatMap(([key, equal]) =>
      equal.map((row) => [row, equal.length > 1 ? hashOf(key, equal.length) : key] as const),
    ),
  );
}

/** Two neighbours, and how many places before this one have the same. */
interface Place {
  neighbours: string;
  number: number;
}

/** By a line's index, its place and that of the gap before it. Lines that no edit could be taken for are left out. */
function findPlaces(lines: string[], edited: Row[]): Map<number, { gap: Place; line: Place }> {
  const above = hashLinesBefore(lines);
  const below = hashLinesBefore(lines.toReversed()).toReversed();
  const aboveEdits = new Set(edited.map(({ newLine }) => above[newLine - 1]));
  const counts = new Map<string, number>();
  const toPlace = (neighbours: string) => {
    const number = counts.get(neighbours) ?? 0;
    counts.set(neighbours, number + 1);
    return { neighbours, number };
  };
  const places = new Map<number, { gap: Place; line: Place }>();
  for (const [at, before] of above.entries())
    if (aboveEdits.has(before))
      places.set(at, {
        gap: toPlace(`${before} ${below[at]}`),
        line: toPlace(`${before} ${below[at + 1]}`),
      });
  return places;
}

/** For each line, and for the end, a hash of the lines before it, back to the nearest one with a word. */
function hashLinesBefore(lines: string[]): number[] {
  const hashes = [0];
  for (const line of lines) hashes.push(crc32(`${line}\n`, hasWord(line) ? 0 : hashes.at(-1)));
  return hashes;
}

function hashOf(...values: unknown[]): string {
  return hash("sha256", JSON.stringify(values), "base64url").slice(0, 11);
}
