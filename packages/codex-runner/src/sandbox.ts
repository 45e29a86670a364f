import * as z from "zod/mini";
import type { CodexEvent } from "./exec/events.ts";
import { SANDBOX_FIX } from "./exec/failure.ts";
import { setting } from "./exec/setting.ts";
import { type Exit, runToEnd } from "./process/start.ts";
import { findChildThread, readRollout } from "./rollout/records.ts";
import type { ProcessOptions, RunOptions, Turn } from "./types.ts";

const TRY_SANDBOX_TIMEOUT_MS = 5000;

/** The programs that set up the sandbox put their names before their errors. */
const SANDBOX_ERROR = /^(bwrap|sandbox-exec): .*/m;

const toolOutputRecord = z.object({
  payload: z.object({
    type: z.enum(["function_call_output", "custom_tool_call_output"]),
    output: z.union([z.string(), z.array(z.object({ text: z.optional(z.string()) }))]),
  }),
});

const turnStartRecord = z.object({ payload: z.object({ type: z.literal("task_started") }) });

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
      return errorIn((await trySandbox({ ...options, timeoutMs: TRY_SANDBOX_TIMEOUT_MS })).stderr);
    },
  };
}

/** Adds a notice to a turn whose sandbox could start no command. It starts no process for that. */
export async function noticeSandboxFailure<Options extends RunOptions, Result extends Turn>(
  options: Options,
  run: (options: Options) => Promise<Result>,
): Promise<Result> {
  const watch = watchSandbox();
  const onEvent = (event: CodexEvent) => {
    watch.onEvent(event);
    return options.onEvent?.(event);
  };
  const turn = await run({ ...options, onEvent });
  const error = await watch.findStartError({ ...options, ephemeral: false });
  if (!error) return turn;
  const text = `Codex's sandbox could start no command (${error}). ${SANDBOX_FIX}`;
  return { ...turn, notices: [...turn.notices, { kind: "sandbox", text }] };
}

/** Runs a harmless command in Codex's sandbox. It calls no model. */
export function trySandbox(options: ProcessOptions): Promise<Exit> {
  // Without this it would use the user's own profile, which may be too narrow to start anything.
  const readOnly = setting("default_permissions", ":read-only");
  return runToEnd(["sandbox", ...readOnly, "--", process.execPath, "--version"], options);
}

async function findErrorInThread(
  threadId: string,
  options: ProcessOptions,
): Promise<string | undefined> {
  const worker = (await findChildThread(threadId, options)) ?? threadId;
  let error: string | undefined;
  for await (const record of readRollout(worker, ['_call_output"', '"task_started"'], options)) {
    // An earlier turn's error says nothing about this one.
    if (turnStartRecord.safeParse(record).success) error = undefined;
    const output = toolOutputRecord.safeParse(record).data?.payload.output ?? "";
    const text = typeof output === "string" ? output : output.map((part) => part.text).join("\n");
    error ??= errorIn(text);
  }
  return error;
}

function errorIn(output: string): string | undefined {
  return SANDBOX_ERROR.exec(output)?.[0].slice(0, 200);
}
