// Claude Code sometimes names a stale parent for a record, which then looks like a rewind: a retried
// request's `api_error` hangs beside the reply, and a `!` command can hang on any early record.
import { NONE, type Outline } from "./outline.ts";

/** The last row before `limit` that is no link. A late link, such as a hook's output, can hang on any branch. */
export function findEnd(outline: Outline, limit: number): number {
  let row = limit - 1;
  while (row !== NONE && isLink(outline, row)) row--;
  return row;
}

/**
 * Returns a function that gives the row which really came before a row. `leadsToShell` says that
 * the next message on the branch is a `!` command.
 */
export function findPredecessors(outline: Outline): (row: number, leadsToShell: boolean) => number {
  const firstPrompts = findFirstPrompts(outline);
  return (row, leadsToShell) => {
    const parent = outline.parent(row);
    const kind = outline.kind(row);
    if (parent === row - 1 || kind === "rewind") return parent;
    if (leadsToShell || kind === "api-error") return Math.max(parent, findEnd(outline, row));
    const mayBeStale = isLink(outline, row) || (isPrompt(outline, row) && isLink(outline, parent));
    if (parent === NONE || !mayBeStale) return parent;
    // A rewind puts a prompt in an earlier prompt's place. Without such a one, nothing was rewound.
    return Math.max(parent, findEnd(outline, Math.min(firstPrompts[parent] || row, row)));
  };
}

/** For each row, the first prompt that hangs on it, directly or through rows that hold no message. 0 for none. */
function findFirstPrompts(outline: Outline): Uint32Array {
  const first = new Uint32Array(outline.length);
  for (let prompt = 1; prompt < outline.length; prompt++) {
    if (!isPrompt(outline, prompt)) continue;
    for (let row = outline.parent(prompt); row !== NONE && !first[row]; row = outline.parent(row)) {
      first[row] = prompt;
      if (outline.isMessage(row)) break;
    }
  }
  return first;
}

function isLink(outline: Outline, row: number): boolean {
  return row !== NONE && ["link", "api-error"].includes(outline.kind(row));
}

function isPrompt(outline: Outline, row: number): boolean {
  return ["prompt", "shell", "command"].includes(outline.kind(row));
}
