// What the commands that run a model share.
import type { CodexEvent, RunOptions, Turn } from "@codex-cc/codex-runner";
import type { Report } from "@codex-cc/review-schema";
import type { Options } from "./arguments/options.ts";
import type { Context } from "./context.ts";
import { limitHeapGrowth } from "./memory.ts";
import { describeActivity } from "./render/activity.ts";
import { oneLine } from "./render/text.ts";

const MAX_WARNINGS = 3;

export type CodexSettings = Omit<RunOptions, "cwd">;

/** Settings that show progress, and call `onThread` as soon as Codex names the thread. */
export function codexSettings(
  { model, effort, profile, timeout }: Options,
  { env, signal, progress }: Context,
  onThread: (id: string) => void,
): CodexSettings {
  let warnings = 0;
  const watchHeap = limitHeapGrowth();
  const onEvent = (event: CodexEvent) => {
    if (event.type === "thread.started") {
      // Saved first, so that whoever sees the id can continue the thread.
      onThread(event.thread_id);
      progress.note(`Working in Codex thread ${event.thread_id}`);
    }
    if (
      event.type === "item.completed" &&
      event.item.type === "error" &&
      warnings++ < MAX_WARNINGS
    ) {
      progress.note(`Codex warns: ${oneLine(event.item.message)}`);
    }
    const activity = describeActivity(event);
    if (activity) progress.status(activity);
    return watchHeap(event);
  };
  const timeoutMs = timeout === undefined ? undefined : Number(timeout) * 1000;
  return { model, effort, profile, timeoutMs, env, signal, onEvent };
}

export function usageOf(turn: Turn | undefined): Report["usage"] {
  if (!turn?.usage) return null;
  const { inputTokens, cachedInputTokens, outputTokens } = turn.usage;
  return {
    input_tokens: inputTokens,
    cached_input_tokens: cachedInputTokens,
    output_tokens: outputTokens,
  };
}

/** The model's last words, if `error` is a failed run's. */
export function lastWordsOf(error: unknown): string {
  return error instanceof Error && "output" in error && typeof error.output === "string"
    ? error.output
    : "";
}
