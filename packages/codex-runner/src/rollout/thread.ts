import * as z from "zod/mini";
import { type RawUsage, usageSchema } from "../exec/events.ts";
import { NO_USAGE } from "../exec/run.ts";
import type { ProcessOptions } from "../types.ts";
import { readRollout } from "./records.ts";

export interface ThreadHistory {
  model?: string | undefined;
  effort?: string | undefined;
  /** The folders that were added to it. */
  addedFolders?: string[];
  /** `null` when the thread's file could not be read. */
  usage: RawUsage | null;
}

const contextRecord = z.object({
  type: z.literal("turn_context"),
  payload: z.object({ model: z.string(), effort: z.nullish(z.string()) }),
});
const roots = z.object({ runtime_workspace_roots: z.array(z.string()) });
/** The thread's first record has them, and a follow-up's settings replace them. */
const rootsRecord = z.object({ payload: z.union([roots, z.object({ thread_settings: roots })]) });
const usageRecord = z.object({
  payload: z.object({ info: z.object({ total_token_usage: usageSchema }) }),
});

/** Reads what a follow-up needs and Codex's events do not give. */
export async function readThreadHistory(
  threadId: string,
  options: ProcessOptions,
): Promise<ThreadHistory> {
  const history: ThreadHistory = { usage: null };
  const keywords = ['"session_meta"', '"turn_context"', '"total_token_usage"', '"thread_settings"'];
  for await (const record of readRollout(threadId, keywords, options)) {
    const usage = usageRecord.safeParse(record).data?.payload.info.total_token_usage;
    history.usage = usage ?? history.usage ?? NO_USAGE;
    const payload = rootsRecord.safeParse(record).data?.payload;
    const settings = payload && "thread_settings" in payload ? payload.thread_settings : payload;
    if (settings) history.addedFolders = settings.runtime_workspace_roots.slice(1);
    const context = contextRecord.safeParse(record).data?.payload;
    if (context)
      Object.assign(history, { model: context.model, effort: context.effort ?? undefined });
  }
  return history;
}
