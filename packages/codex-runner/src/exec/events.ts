import * as z from "zod/mini";
import { parseLine } from "../lines.ts";

/** One step of a turn, with the field names that Codex gives it. */
export type CodexItem = { id: string } & (
  | { type: "agent_message"; text: string; phase?: string | null | undefined }
  | { type: "reasoning"; text: string }
  | {
      type: "command_execution";
      command: string;
      aggregated_output: string;
      exit_code?: number | null | undefined;
      status: string;
    }
  /** A patch. Files that a shell command writes produce no such item. */
  | { type: "file_change"; changes: { path: string; kind: string }[]; status: string }
  | {
      type: "mcp_tool_call";
      server: string;
      tool: string;
      status: string;
      error?: { message: string } | null | undefined;
    }
  | { type: "web_search"; query: string }
  | { type: "todo_list"; items: { text: string; completed: boolean }[] }
  /** A warning, despite its name. */
  | { type: "error"; message: string }
);

export interface RawUsage {
  input_tokens: number;
  cached_input_tokens: number;
  output_tokens: number;
}

export type CodexEvent =
  | { type: "thread.started"; thread_id: string }
  | { type: "turn.started" }
  | { type: "item.started" | "item.updated" | "item.completed"; item: CodexItem }
  /** `usage` counts the whole thread. */
  | { type: "turn.completed"; usage?: RawUsage | undefined }
  | { type: "turn.failed"; error: { message: string } }
  /** Often only a notice that Codex is retrying. */
  | { type: "error"; message: string }
  /** A line that is none of the above, such as an event from a newer Codex. */
  | { type: "unknown"; line: string };

export const usageSchema: z.ZodMiniType<RawUsage> = z.object({
  input_tokens: z.number(),
  cached_input_tokens: z._default(z.number(), 0),
  output_tokens: z.number(),
});

const text = z.string();
const item = <Type extends string, Shape extends z.core.$ZodShape>(type: Type, shape: Shape) =>
  z.object({ id: text, type: z.literal(type), ...shape });

const itemSchema = z.discriminatedUnion("type", [
  item("agent_message", { text, phase: z.nullish(text) }),
  item("reasoning", { text }),
  item("command_execution", {
    command: text,
    aggregated_output: text,
    exit_code: z.nullish(z.number()),
    status: text,
  }),
  item("file_change", { changes: z.array(z.object({ path: text, kind: text })), status: text }),
  item("mcp_tool_call", {
    server: text,
    tool: text,
    status: text,
    error: z.catch(z.nullish(z.object({ message: text })), undefined),
  }),
  item("web_search", { query: text }),
  item("todo_list", { items: z.array(z.object({ text, completed: z.boolean() })) }),
  item("error", { message: text }),
]);

const eventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("thread.started"), thread_id: z.guid() }),
  z.object({ type: z.literal("turn.started") }),
  z.object({ type: z.enum(["item.started", "item.updated", "item.completed"]), item: itemSchema }),
  z.object({
    type: z.literal("turn.completed"),
    usage: z.catch(z.optional(usageSchema), undefined),
  }),
  z.object({ type: z.literal("turn.failed"), error: z.object({ message: text }) }),
  z.object({ type: z.literal("error"), message: text }),
]);

export function parseEvent(line: string): CodexEvent {
  return eventSchema.safeParse(parseLine(line)).data ?? { type: "unknown", line };
}
