import * as z from "zod/mini";
import { unabridgedBytes } from "./long-strings.ts";
import { isTurn, type TranscriptRecord } from "./record.ts";

type MessageKind =
  /** Something that the user said. */
  | "prompt"
  /** A command that the user ran with `!`. */
  | "shell"
  /** Claude Code's note of a slash command or its output. */
  | "command"
  /** What a compaction left of the earlier conversation. */
  | "summary"
  /** Something that Claude said. */
  | "reply"
  | "tool-call"
  | "tool-result";

/** A record reduced to what Codex's importer reads. */
export interface Message {
  kind: MessageKind;
  role: "user" | "assistant";
  content: Block[];
}

interface Block {
  type: string;
  text?: string;
  name?: string;
  input?: unknown;
  is_error?: boolean;
  content?: string | { type: string; text?: string }[];
}

// Parsing drops every other field, and with them the data of images and documents.
const textBlock = z.object({ type: z.string(), text: z.optional(z.string()) });
const blockSchema = z.extend(textBlock, {
  name: z.optional(z.string()),
  input: z.optional(z.unknown()),
  is_error: z.catch(z.optional(z.boolean()), undefined),
  content: z.catch(z.optional(z.union([z.string(), z.array(textBlock)])), undefined),
});

const COMMAND_NOTE = /^<(command-(name|message)|local-command-\w+)>/;

const BYTES_PER_TOKEN = 4;

// Codex's importer turns each tool call and result into a labelled note, and cuts long ones.
const LABEL_BYTES = 60;
const MAX_INPUT_LENGTH = 2000;
const MAX_RESULT_LENGTH = 4000;
const QUOTED_INPUTS = new Set(["description", "command", "file_path", "file"]);

/** Returns the message in a record, unless it has none that Codex should see. */
export function messageOf(record: TranscriptRecord): Message | undefined {
  if (record.isMeta || record.isSidechain || record.isApiErrorMessage) return undefined;
  const content = blocksOf(contentOf(record)).filter(isVisible);
  if (content.length === 0) return undefined;
  const role = record.type === "assistant" ? "assistant" : "user";
  return { kind: kindOf(record, content), role, content };
}

export function contentOf(record: TranscriptRecord): unknown {
  const { message, attachment } = record;
  if (isTurn(record)) return message?.content;
  // What the user types while Claude is working is saved as an attachment, which Codex ignores.
  return attachment?.type === "queued_command" && !attachment.isMeta ? attachment.prompt : [];
}

function blocksOf(content: unknown): Block[] {
  if (typeof content === "string") return [{ type: "text", text: content }];
  if (!Array.isArray(content)) return [];
  return content.flatMap((block) => blockSchema.safeParse(block).data ?? []);
}

function isVisible({ type, text = "" }: Block): boolean {
  return type === "text" ? /\S/.test(text) : type !== "thinking" && type !== "redacted_thinking";
}

function kindOf(record: TranscriptRecord, content: Block[]): MessageKind {
  if (record.type === "assistant") {
    return content.some(({ type }) => type === "text") ? "reply" : "tool-call";
  }
  if (record.isCompactSummary) return "summary";
  if (content.every(({ type }) => type === "tool_result")) return "tool-result";
  const text = content[0]?.text ?? "";
  if (text.startsWith("<bash-input>")) return "shell";
  return COMMAND_NOTE.test(text) ? "command" : "prompt";
}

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
