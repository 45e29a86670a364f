import { unabridgedBytes } from "./long-strings.ts";
import type { Block, Message } from "./message.ts";

const BYTES_PER_TOKEN = 4;

// Codex's importer turns each tool call and result into a labelled note, and cuts long ones.
const LABEL_BYTES = 60;
const MAX_INPUT_LENGTH = 2000;
const MAX_RESULT_LENGTH = 4000;
const QUOTED_INPUTS = new Set(["description", "command", "file_path", "file"]);

/** Estimates the size of what Codex keeps of a message. */
export function estimateTokens({ content }: Message): number {
  const bytes = content.reduce((sum, block) => sum + keptBytes(block), 0);
  return Math.ceil(bytes / BYTES_PER_TOKEN);
}

function keptBytes({ type, text = "", input, content = "" }: Block): number {
  if (type === "text") return unabridgedBytes(text);
  if (type === "tool_use") return LABEL_BYTES + unabridgedBytes(keptInput(input ?? {}));
  if (type !== "tool_result") return LABEL_BYTES;
  const result = typeof content === "string" ? content : content.map((part) => part.text).join("");
  return LABEL_BYTES + Buffer.byteLength(result.slice(0, MAX_RESULT_LENGTH));
}

function keptInput(input: {}): string {
  const quoted = Object.entries(input).filter(([name]) => QUOTED_INPUTS.has(name));
  if (quoted.length > 0) return JSON.stringify(quoted);
  return JSON.stringify(input).slice(0, MAX_INPUT_LENGTH);
}
