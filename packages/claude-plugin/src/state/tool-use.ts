// Reads what Claude's tools have done from the end of a transcript. It starts no process and does not load zod.
import { closeSync, existsSync, openSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { realPath } from "@codex-cc/git-snapshot/internal/workspace";
import { fieldsOf, namesIn } from "./read.ts";

/** Of the transcript, at one prompt or stop. Edits before that are not known to be the edit tools'. */
const MAX_BYTES = 32 * 1024 * 1024;
const EDIT_TOOLS = ["Edit", "MultiEdit", "NotebookEdit", "Write"];

/** Of a session and its subagents. */
export interface ToolUse {
  /** How far each transcript has been read. */
  offsets: Record<string, number>;
  /** `null` while there is no transcript to count them in. */
  calls: number | null;
  /** The real paths that the edit tools have changed, until the gate has passed them. */
  edited: string[];
}

/** Adds what the transcripts have gained. `newlyEdited` may repeat earlier files. */
export function readToolUse(
  transcript: string | undefined,
  earlier: ToolUse = { offsets: {}, calls: null, edited: [] },
): { tools: ToolUse; newlyEdited: string[] } {
  if (!transcript || !existsSync(transcript)) return { tools: earlier, newlyEdited: [] };
  const offsets = { ...earlier.offsets };
  let calls = earlier.calls ?? 0;
  const newlyEdited = withSubagents(transcript).flatMap((path) => {
    const { bytes, start } = readEnd(path, offsets[path] ?? 0);
    // The last line may be only half written.
    const end = bytes.lastIndexOf("\n") + 1;
    const used = findBlocks(bytes, end, '"tool_use"').filter(({ type }) => type === "tool_use");
    offsets[path] = start + end;
    calls += used.length;
    return listEditedFiles(used, () => findBlocks(bytes, end, '"is_error"'));
  });
  const edited = [...new Set([...earlier.edited, ...newlyEdited])];
  return { tools: { offsets, calls, edited }, newlyEdited };
}

/** The edits that have succeeded since a time, each with the span from its call to its result. */
export function readEdits(
  transcript: string,
  since: number,
): { path: string; from: number; to: number }[] {
  return withSubagents(transcript).flatMap((file) => {
    if (!existsSync(file) || statSync(file).mtimeMs < since) return [];
    const { bytes } = readEnd(file, 0);
    const blocks = findBlocks(bytes, bytes.lastIndexOf("\n") + 1, '"tool_use');
    const results = new Map(blocks.map((block) => [block.tool_use_id, block]));
    return blocks.flatMap((call) => {
      const result = results.get(call.id);
      if (!result || result.is_error || !(result.time >= since)) return [];
      const span = { from: call.time, to: result.time };
      return listEditedFiles([call], () => []).map((path) => ({ path, ...span }));
    });
  });
}

function withSubagents(transcript: string): string[] {
  return [transcript, ...listTranscriptsIn(join(transcript.replace(/\.jsonl$/, ""), "subagents"))];
}

/** A workflow's agents are in folders further down. */
function listTranscriptsIn(folder: string): string[] {
  return namesIn(folder).flatMap((name) => {
    if (name.endsWith(".jsonl")) return join(folder, name);
    return name.includes(".") ? [] : listTranscriptsIn(join(folder, name));
  });
}

type Block = Record<string, unknown> & { time: number };

function listEditedFiles(calls: Block[], findResults: () => Block[]): string[] {
  const edits = new Map<unknown, string>();
  for (const { id, name, input } of calls) {
    const { file_path, notebook_path = file_path } = fieldsOf(input);
    if (EDIT_TOOLS.includes(name as string) && typeof notebook_path === "string")
      edits.set(id, realPath(notebook_path));
  }
  if (edits.size > 0)
    for (const block of findResults()) if (block.is_error) edits.delete(block.tool_use_id);
  return [...edits.values()];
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
function findBlocks(bytes: Buffer, end: number, word: string): Block[] {
  const blocks: Block[] = [];
  for (let at = bytes.indexOf(word); at !== -1 && at < end;) {
    const lineEnd = bytes.indexOf("\n", at);
    try {
      const record = JSON.parse(bytes.toString("utf8", bytes.lastIndexOf("\n", at) + 1, lineEnd));
      const [{ content }, time] = [fieldsOf(record.message), Date.parse(record.timestamp)];
      if (Array.isArray(content))
        blocks.push(...content.map((each) => ({ ...fieldsOf(each), time })));
    } catch {
      // A damaged line names no file.
    }
    at = bytes.indexOf(word, lineEnd);
  }
  return blocks;
}
