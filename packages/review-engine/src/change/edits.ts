// A change as edits. An edit's key stays the same through commits, rebases and renames, and changes
// when the edit is copied, moved or given other neighbours.
import { hash } from "node:crypto";
import {
  describeVersionChanges,
  readPatches,
  type VersionChange,
} from "@codex-cc/git-snapshot/internal/snapshots";
import { groupBy } from "../group.ts";
import { formatRows, parseRows, type Row } from "./rows.ts";

const CONTEXT_LINES = 3;
const MAX_NEIGHBOURS = 10;
const MAX_COMPARED_BYTES = 16 * 1024 * 1024;

export interface Edit {
  key: string;
  /** `header` is for what no line shows: that the file is new, deleted or renamed, or has a new mode. */
  kind: "added" | "removed" | "header";
  text: string;
}

/** A file's patch, and the content that it leads to. */
interface Comparison {
  patch: string;
  after: string;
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
    rewrite({ at, ...compared }) {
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

export function listEdits(change: VersionChange, { patch, after }: Comparison): Edit[] {
  const { path, renamed_from, from, to } = change;
  const [oldMode, newMode] = [from, to].map((version) => version?.slice(0, 6));
  const header: Edit = {
    key: hashOf(renamed_from, path, oldMode, newMode),
    kind: "header",
    text: "",
  };
  const lines = [...keyRows(parseRows(patch), after)].map(([{ sign, text }, key]): Edit => ({
    key,
    kind: sign === "+" ? "added" : "removed",
    text: text.slice(1),
  }));
  return renamed_from !== undefined || oldMode !== newMode ? [header, ...lines] : lines;
}

/** The patch without the edits whose keys are `hidden`. The lines that those add become context. */
export function hideEdits({ patch, after }: Comparison, hidden: Set<string>): string {
  if (hidden.size === 0) return patch;
  const all = parseRows(patch);
  const keys = keyRows(all, after);
  const rows = all.flatMap((row) => {
    if (!hidden.has(keys.get(row) ?? "")) return row;
    return row.sign === "+" ? { ...row, sign: " ", text: ` ${row.text.slice(1)}` } : [];
  });
  const isNearEdit = ({ hunk }: Row, at: number) =>
    rows
      .slice(Math.max(at - CONTEXT_LINES, 0), at + CONTEXT_LINES + 1)
      .some((near) => near.hunk === hunk && near.sign !== " ");
  const shown: Row[] = [];
  let hunk: Row["hunk"] | undefined;
  for (const [at, row] of rows.entries()) {
    if (!isNearEdit(row, at) || row.hunk !== rows[at - 1]?.hunk) hunk = undefined;
    if (!isNearEdit(row, at)) continue;
    hunk ??= { fileHeader: asEditedFile(row.hunk.fileHeader) };
    shown.push({ ...row, hunk });
  }
  return formatRows(shown) || patch.replace(/(?<=\n)--- [^]*/, "");
}

/** A new file with context in its hunks is shown as one that was there. */
function asEditedFile(header: string): string {
  return header.replace(
    /new file mode .*\n--- \/dev\/null\n\+\+\+ ("?)b(.*)/,
    "--- $1a$2\n+++ $1b$2",
  );
}

/**
 * A line's key is a hash of its sign, its text, its neighbours in the new file, and how many edits
 * of the patch have all of that in common. Without that count, a repeated block would pass unseen.
 */
function keyRows(rows: Row[], after: string): Map<Row, string> {
  const lines = after.split(/(?<=\n)/);
  const hashes = new Map<string, string>();
  // Each side goes out to the nearest line with a word.
  const hashNeighbours = (first: number, step: number) => {
    const found = [];
    for (let at = first; found.length < MAX_NEIGHBOURS && lines[at] !== undefined; at += step) {
      found.push(lines[at]);
      if (hasWord(lines[at] ?? "")) break;
    }
    return hashOf(...found);
  };
  // Many removed lines can share one very long neighbour.
  const neighbours = (first: number, step: number) => {
    const found = hashes.get(`${first} ${step}`) ?? hashNeighbours(first, step);
    hashes.set(`${first} ${step}`, found);
    return found;
  };
  const equal = groupBy(
    rows.filter(({ sign }) => sign !== " "),
    ({ sign, text, newLine }) =>
      neighbours(newLine - 2, -1) + neighbours(sign === "+" ? newLine : newLine - 1, 1) + text,
  );
  return new Map(
    [...equal].flatMap(([place, own]) => {
      const key = hashOf(place, own.length);
      return own.map((row) => [row, key] as const);
    }),
  );
}

function hashOf(...values: unknown[]): string {
  return hash("sha256", JSON.stringify(values), "base64url").slice(0, 11);
}
