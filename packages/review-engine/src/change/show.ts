// A file's patch as the reviewer is shown it.
import type { ComparedFile } from "@codex-cc/git-snapshot/internal/snapshots";
import { hideEdits } from "./edits.ts";
import { hideLayoutEdits } from "./layout.ts";
import { shortenLongLines } from "./long-lines.ts";
import { maskPatch } from "./mask.ts";
import { formatRows, keepNearEdits, parseRows } from "./rows.ts";

interface Options {
  /** The keys of the edits to leave out. */
  hidden: Set<string>;
  ignoresIndentation: boolean;
  maxBytes: number;
}

/**
 * Returns nothing if it is over `maxBytes`. Masking comes after lines are matched, because two
 * secrets look the same, and before they are cut, because half of one cannot be recognised.
 */
export async function showPatch(
  file: ComparedFile,
  { hidden, ignoresIndentation, maxBytes }: Options,
): Promise<string | undefined> {
  const all = parseRows(file.patch);
  const { rows, note } = hideLayoutEdits(hideEdits(all, file.after, hidden), ignoresIndentation);
  const isWhole = all.every((row, at) => row === rows[at]);
  const patch = isWhole
    ? file.patch
    : formatRows(keepNearEdits(rows)) || file.patch.replace(/(?<=\n)--- [^]*/, "");
  // Masking is slow.
  if (Buffer.byteLength(shortenLongLines(patch)) > maxBytes) return undefined;

  const used = file.encodings.filter((_, side) => [file.before, file.after][side]);
  const encodings = [...new Set(used)].join(", and now ");
  const notes = [encodings.includes("UTF-16") && `Encoding: ${encodings}.`, note].filter(Boolean);
  const shown = shortenLongLines(await maskPatch({ ...file, patch }));
  return shown.replace("\n", `\n${notes.map((text) => `\\ ${text}\n`).join("")}`);
}
