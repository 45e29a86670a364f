import type { CodexEvent, RunOptions } from "@codex-cc/codex-runner";
import { formatOf, type OutputOptions } from "../options/table.ts";
import type { Context } from "../runtime/context.ts";
import { oneLine } from "../text/clip.ts";
import { followActivity } from "./activity.ts";
import type { ModelOptions } from "./options.ts";

const MAX_WARNINGS = 3;

export interface CodexSettings extends Omit<RunOptions, "cwd"> {
  signal: AbortSignal;
  /** `prefix` tells the progress of several runs apart. */
  onEvent(this: void, event: CodexEvent, prefix?: string): void;
}

/** Settings that show progress, and call `onThread` as soon as Codex names the thread. */
export function codexSettings(
  options: ModelOptions & OutputOptions,
  { env, signal, progress }: Context,
  onThread: (id: string) => void,
): CodexSettings {
  const { model, effort, profile, timeout } = options;
  const describeActivity = followActivity();
  // Codex repeats some warnings, and so does each part of a review.
  const warnings = new Set<string>();
  const warn = (message: string) => {
    if (warnings.has(message) || warnings.size === MAX_WARNINGS) return;
    warnings.add(message);
    progress.note(`Codex warns: ${oneLine(message)}`);
  };
  const onEvent = (event: CodexEvent, prefix = "") => {
    if (event.type === "thread.started") {
      // Saved first, so that whoever sees the id can continue the thread.
      onThread(event.thread_id);
      // Text has the id in its footer.
      if (formatOf(options) !== "text")
        progress.note(`${prefix}Working in Codex thread ${event.thread_id}`);
    }
    if (event.type === "item.completed" && event.item.type === "error") warn(event.item.message);
    const activity = describeActivity(event, prefix);
    if (activity) progress.status(activity);
  };
  const timeoutMs = timeout === undefined ? undefined : timeout * 1000;
  return { model, effort, profile, timeoutMs, env, signal, onEvent };
}
