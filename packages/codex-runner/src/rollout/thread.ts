import * as z from "zod/mini";
import { type RawUsage, usageSchema } from "../exec/events.ts";
import { NO_USAGE } from "../exec/run.ts";
import type { ProcessOptions } from "../types.ts";
import { readRollout } from "./records.ts";

export interface ThreadHistory {
  model?: string | undefined;
  effort?: string | undefined;
  /** `null` when the thread's file could not be read. */
  usage: RawUsage | null;
}

const contextRecord = z.object({
  type: z.literal("turn_context"),
  payload: z.object({ model: z.string(), effort: z.nullish(z.string()) }),
});
const usageRecord = z.object({
  payload: z.object({ info: z.object({ total_token_usage: usageSchema }) }),
});

/** Reads what a follow-up needs and Codex's events do not give. */
export async function readThreadHistory(
  threadId: string,
  options: ProcessOptions,
): Promise<ThreadHistory> {
  const history: ThreadHistory = { usage: null };
  const keywords = ['"session_meta"', '"turn_context"', '"total_token_usage"'];
  for await (const record of readRollout(threadId, keywords, options)) {
    const usage = usageRecord.safeParse(record).data?.payload.info.total_token_usage;
    history.usage = usage ?? history.usage ?? NO_USAGE;
    const context = contextRecord.safeParse(record).data?.payload;
    if (context)
      Object.assign(history, { model: context.model, effort: context.effort ?? undefined });
  }
  return history;
}
