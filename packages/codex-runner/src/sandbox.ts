import * as z from "zod/mini";
import type { CodexEvent } from "./exec/events.ts";
import { runToEnd } from "./process/run-to-end.ts";
import type { Exit } from "./process/start.ts";
import { findChildThread, readRollout } from "./rollout/records.ts";
import type { ProcessOptions } from "./types.ts";

const TRIAL_TIMEOUT_MS = 5000;

/** The programs that set up the sandbox put their names before their errors. */
const SANDBOX_ERROR = /^(bwrap|sandbox-exec): .*/m;

const toolOutputRecord = z.object({
  payload: z.object({
    type: z.enum(["function_call_output", "custom_tool_call_output"]),
    output: z.union([z.string(), z.array(z.object({ text: z.optional(z.string()) }))]),
  }),
});

export interface SandboxWatch {
  onEvent(event: CodexEvent): void;
  /** After the run: the sandbox's own error, if it could start no command. */
  findStartError(options: ProcessOptions & { ephemeral: boolean }): Promise<string | undefined>;
}

/**
 * Finds out whether a run's sandbox could not start. The events alone cannot tell, because Codex
 * drops a command whose error looks like a denial, such as "Operation not permitted". So the
 * thread's file is read too, and for an ephemeral run, which has none, the sandbox is tried.
 */
export function watchSandbox(): SandboxWatch {
  let threadId: string | undefined;
  let hasStartedCommand = false;
  let error: string | undefined;
  return {
    onEvent(event) {
      if (event.type === "thread.started") threadId = event.thread_id;
      if (event.type !== "item.completed" || event.item.type !== "command_execution") return;
      const { exit_code, aggregated_output } = event.item;
      const found = exit_code === 0 ? undefined : errorIn(aggregated_output);
      hasStartedCommand ||= found === undefined;
      error ??= found;
    },
    async findStartError(options) {
      if (hasStartedCommand || threadId === undefined) return undefined;
      if (error) return error;
      if (!options.ephemeral) return findErrorInThread(threadId, options);
      return errorIn((await trySandbox({ ...options, timeoutMs: TRIAL_TIMEOUT_MS })).stderr);
    },
  };
}

/** Runs a harmless command in Codex's sandbox. It calls no model. */
export function trySandbox(options: ProcessOptions): Promise<Exit> {
  return runToEnd(["sandbox", "--", process.execPath, "--version"], options);
}

async function findErrorInThread(
  threadId: string,
  options: ProcessOptions,
): Promise<string | undefined> {
  const worker = (await findChildThread(threadId, options)) ?? threadId;
  for await (const record of readRollout(worker, ['_call_output"'], options)) {
    const output = toolOutputRecord.safeParse(record).data?.payload.output ?? "";
    const text = typeof output === "string" ? output : output.map((part) => part.text).join("\n");
    const error = errorIn(text);
    if (error) return error;
  }
  return undefined;
}

function errorIn(output: string): string | undefined {
  return SANDBOX_ERROR.exec(output)?.[0].slice(0, 200);
}
