import * as z from "zod/mini";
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

export interface Block {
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

/** Returns the message in a record, unless it has none that Codex should see. */
export function messageOf(record: TranscriptRecord): Message | undefined {
  if (record.isMeta || record.isSidechain || record.isApiErrorMessage) return undefined;
  const content = blocksOf(contentOf(record)).filter(isVisible);
  if (content.length === 0) return undefined;
  const role = record.type === "assistant" ? "assistant" : "user";
  return { kind: kindOf(record, content), role, content };
}

function contentOf(record: TranscriptRecord): unknown {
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
