import { closeSync, openSync, readSync, statSync } from "node:fs";
import { fieldsOf } from "../../state/read.ts";

const MAX_BYTES = 32 * 1024 * 1024;
const EDIT_TOOLS = ["Edit", "MultiEdit", "NotebookEdit", "Write"];

/** The files that Claude's tools changed in a transcript after the byte `from`, and where to go on next time. */
export function readEditedFiles(
  transcript: string,
  from: number,
): { files: string[]; next: number } {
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
