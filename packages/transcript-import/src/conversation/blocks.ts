import * as z from "zod/mini";
import { contentOf } from "../message.ts";
import { lenient, type TranscriptRecord } from "../record.ts";

/** A block of a message, with no tool's output. */
export interface Block {
  type?: string | undefined;
  text?: string | undefined;
  id?: string | undefined;
  name?: string | undefined;
  input?: { command?: string | undefined } | undefined;
  tool_use_id?: string | undefined;
  is_error?: boolean | undefined;
}

const text = lenient(z.string());
const blockSchema = z.object({
  type: text,
  text,
  id: text,
  name: text,
  input: lenient(z.object({ command: text })),
  tool_use_id: text,
  is_error: lenient(z.boolean()),
});

export function readBlocks(record: TranscriptRecord): Block[] {
  const content = contentOf(record);
  const given = Array.isArray(content) ? content : [{ type: "text", text: content }];
  return given.flatMap((block) => blockSchema.safeParse(block).data ?? []);
}
