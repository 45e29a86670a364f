// This runs on every stop, so it starts no process and does not load zod.
import { closeSync, existsSync, openSync, readSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { findOuterWorkspace } from "@codex-cc/git-snapshot/internal/workspace";
import { isGateOn } from "../../config/find-gate.ts";
import { FORMAT_VERSION, sessionFile } from "../../state/layout.ts";
import { fieldsOf, namesIn, readJson, valueOf } from "../../state/read.ts";
import { tryWrite, writePrivate } from "../../state/write.ts";
import { printable } from "../../text/escape.ts";
import { pathList } from "../../text/lists.ts";
import type { Stop } from "./stop.ts";

const MAX_BYTES = 32 * 1024 * 1024;
const EDIT_TOOLS = ["Edit", "MultiEdit", "NotebookEdit", "Write"];

const MAX_LISTED_FILES = 5;
/** Searching this much of a transcript again is quicker than saving how far the search got. */
const MAX_BYTES_TO_SEARCH_AGAIN = 64_000;

/** Names, once, the files that Claude has edited under another workspace's gate, which this stop does not reach. */
export function noticeEditsElsewhere({
  home,
  env,
  session,
  workspace,
  transcriptPath,
}: Stop): string | undefined {
  if (!transcriptPath) return undefined;
  const file = sessionFile(home, session, "edits");
  const stored = valueOf(readJson(file, fieldsOf));
  const named = new Set<unknown>(Array.isArray(stored?.named) ? stored.named : []);
  const offsets = { ...fieldsOf(stored?.offsets) };
  let searchedBytes = 0;
  const edited = listTranscripts(transcriptPath).flatMap((path) => {
    const from = Number(offsets[path]) || 0;
    const { files, next } = readEditedFiles(path, from);
    // A transcript that has shrunk is searched from its start, and that must be saved.
    searchedBytes += next < from ? Infinity : next - from;
    offsets[path] = next;
    return files;
  });
  if (edited.length === 0 && searchedBytes <= MAX_BYTES_TO_SEARCH_AGAIN) return undefined;

  const unseen = [...new Set(edited)].filter((path) => {
    const other = findOuterWorkspace(dirname(path));
    return (
      other.root !== workspace.root &&
      !named.has(path) &&
      existsSync(path) &&
      isGateOn({ home, env }, other)
    );
  });
  const record = { version: FORMAT_VERSION, offsets, named: [...named, ...unseen] };
  tryWrite(() => writePrivate(file, `${JSON.stringify(record)}\n`));
  if (unseen.length === 0) return undefined;
  return printable(
    `Not reviewed, because the gate watches only ${workspace.root} here: ${pathList(unseen, MAX_LISTED_FILES)}. /codex:review --cwd <dir> reviews another repository.`,
  );
}

/** The session's, and its subagents'. */
function listTranscripts(path: string): string[] {
  const folder = join(path.replace(/\.jsonl$/, ""), "subagents");
  const names = namesIn(folder).filter((name) => name.endsWith(".jsonl"));
  return [path, ...names.map((name) => join(folder, name))];
}

/** The files that Claude's tools changed in a transcript after the byte `from`, and where to go on next time. */
function readEditedFiles(transcript: string, from: number): { files: string[]; next: number } {
  const { bytes, start } = readEnd(transcript, from);
  // The last line may be only half written.
  const end = bytes.lastIndexOf("\n") + 1;
  const edits = new Map<unknown, string>();
  for (const { id, name, input } of findBlocks(bytes, end, '"tool_use"')) {
    const { file_path, notebook_path = file_path } = fieldsOf(input);
    if (EDIT_TOOLS.includes(name as string) && typeof notebook_path === "string")
      edits.set(id, notebook_path);
  }
  if (edits.size > 0)
    for (const block of findBlocks(bytes, end, '"is_error"'))
      if (block.is_error) edits.delete(block.tool_use_id);
  return { files: [...edits.values()], next: start + end };
}

function readEnd(path: string, from: number): { bytes: Buffer; start: number } {
  try {
    const { size } = statSync(path);
    const start = Math.max(from <= size ? from : 0, size - MAX_BYTES);
    const bytes = Buffer.allocUnsafe(size - start);
    const file = openSync(path, "r");
    try {
      return { bytes: bytes.subarray(0, readSync(file, bytes, { position: start })), start };
    } finally {
      closeSync(file);
    }
  } catch {
    return { bytes: Buffer.alloc(0), start: from };
  }
}

/** Only the lines that have `word` are parsed, since the others are most of a transcript. */
function findBlocks(bytes: Buffer, end: number, word: string): Record<string, unknown>[] {
  const blocks: Record<string, unknown>[] = [];
  for (let at = bytes.indexOf(word); at !== -1 && at < end;) {
    const lineEnd = bytes.indexOf("\n", at);
    try {
      const record = JSON.parse(bytes.toString("utf8", bytes.lastIndexOf("\n", at) + 1, lineEnd));
      const { content } = fieldsOf(fieldsOf(record).message);
      if (Array.isArray(content)) blocks.push(...content.map(fieldsOf));
    } catch {
      // A damaged line names no file.
    }
    at = bytes.indexOf(word, lineEnd);
  }
  return blocks;
}
