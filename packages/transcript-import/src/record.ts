import * as z from "zod/mini";
import { abridge } from "./long-strings.ts";

/** Claude Code's format is undocumented and grows, so a field of another shape counts as absent. */
export function lenient<Schema extends z.ZodMiniType>(
  schema: Schema,
): z.ZodMiniCatch<z.ZodMiniOptional<Schema>> {
  return z.catch(z.optional(schema), undefined);
}

const text = lenient(z.string());
const flag = lenient(z.boolean());
const origin = lenient(z.object({ kind: text }));

/** The fields that matter here, of any type of record. */
export interface TranscriptRecord {
  type: string;
  subtype?: string;
  uuid?: string;
  /** `null` starts a conversation. */
  parentUuid?: string | null;
  cwd?: string;
  timestamp?: string;
  isSidechain?: boolean;
  isMeta?: boolean;
  isCompactSummary?: boolean;
  isApiErrorMessage?: boolean;
  message?: { id?: string; content?: unknown };
  attachment?: { type?: string; prompt?: unknown; isMeta?: boolean; origin?: { kind?: string } };
  /** Who a prompt is from. Older releases, and prompts that were not typed in a terminal, have none. */
  origin?: { kind?: string };
  /** A tool's result as data. */
  toolUseResult?: unknown;
  /** Set if a tool was refused or interrupted. */
  toolDenialKind?: string;
  /** What the user typed when refusing it. */
  userFeedback?: string;
  /** Who allowed it, such as `user_temporary`. */
  permissionDecision?: { source?: string };
  /** In the first prompt after the user has approved a plan and cleared the context. */
  planContent?: string;
  planFeedback?: string;
  customTitle?: string;
  aiTitle?: string;
  /** With `explicit`, the record that the user went back to, or `null` for the very start. */
  leafUuid?: string | null;
  explicit?: boolean;
  /** In a `worktree-state` record. Absent once the session has left the worktree. */
  worktreeSession?: { worktreePath: string; originalCwd?: string };
  logicalParentUuid?: string;
  compactMetadata?: {
    preservedMessages?: { anchorUuid: string; uuids: string[] };
    preservedSegment?: { anchorUuid: string; headUuid: string; tailUuid: string };
  };
}

const recordSchema = z.object({
  type: z.catch(z.string(), ""),
  subtype: text,
  uuid: text,
  parentUuid: lenient(z.nullable(z.string())),
  cwd: text,
  timestamp: text,
  isSidechain: flag,
  isMeta: flag,
  isCompactSummary: flag,
  isApiErrorMessage: flag,
  message: lenient(z.object({ id: text, content: z.optional(z.unknown()) })),
  attachment: lenient(
    z.object({ type: text, prompt: z.optional(z.unknown()), isMeta: flag, origin }),
  ),
  origin,
  toolUseResult: z.optional(z.unknown()),
  toolDenialKind: text,
  userFeedback: text,
  permissionDecision: lenient(z.object({ source: text })),
  planContent: text,
  planFeedback: text,
  customTitle: text,
  aiTitle: text,
  leafUuid: lenient(z.nullable(z.string())),
  explicit: flag,
  worktreeSession: lenient(z.object({ worktreePath: z.string(), originalCwd: text })),
  logicalParentUuid: text,
  compactMetadata: lenient(
    z.object({
      preservedMessages: lenient(z.object({ anchorUuid: z.string(), uuids: z.array(z.string()) })),
      preservedSegment: lenient(
        z.object({ anchorUuid: z.string(), headUuid: z.string(), tailUuid: z.string() }),
      ),
    }),
  ),
});

/** Long strings in the result are abridged. */
export function parseRecord(bytes: Buffer): TranscriptRecord | "blank" | "damaged" {
  try {
    // `trim` also removes a byte order mark and a carriage return.
    const line = abridge(bytes).trim();
    if (line === "") return "blank";
    // A failed parse is slow, and a file that is no transcript would fail on every line.
    if (!line.startsWith("{")) return "damaged";
    return recordSchema.parse(JSON.parse(line));
  } catch {
    return "damaged";
  }
}

export function isTurn({ type }: TranscriptRecord): boolean {
  return type === "user" || type === "assistant";
}

/** Other `last-prompt` records may lag behind the conversation, so only explicit ones count. */
export function isRewind({ type, explicit = false }: TranscriptRecord): boolean {
  return type === "last-prompt" && explicit;
}
