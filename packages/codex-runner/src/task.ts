import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { regexes } from "zod/mini";
import type { Access } from "./access/access.ts";
import { isWithin } from "./access/paths.ts";
import { resolveAccess } from "./access/resolve.ts";
import { CodexError } from "./error.ts";
import type { Invocation } from "./exec/arguments.ts";
import { assertSendable, runExec } from "./exec/run.ts";
import { type OutputSchema, validateOutput, withSchemaFile } from "./output.ts";
import { readThreadHistory } from "./rollout/thread.ts";
import { noticeSandboxFailure } from "./sandbox.ts";
import type { RunOptions, Sandbox, Turn } from "./types.ts";

const SANDBOXES = ["read-only", "workspace-write", "danger-full-access"];

export interface TaskOptions<Output = undefined> extends RunOptions {
  prompt: string;
  /** Required, on follow-ups too, so that the user's configuration never decides it. */
  sandbox: Sandbox;
  /** Continues this thread. Unless `profile` is given, its model and effort are the defaults. */
  threadId?: string | undefined;
  /** Lets `workspace-write` commands use the network. It is off otherwise, whatever is configured. */
  network?: boolean | undefined;
  /** More folders that `workspace-write` commands may write to, in place of any that are configured. */
  addDirs?: readonly string[] | undefined;
  /** Asks for an answer of this shape, which is validated and returned as `output`. */
  outputSchema?: OutputSchema<Output> | undefined;
  /** Produces `output` from the answer instead of the default validation. */
  parseOutput?: ((message: string) => Output) | undefined;
  /** Saves no thread, so there can be no follow-up. */
  ephemeral?: boolean | undefined;
  /** Runs while Codex starts. The model gets the prompt only when it has resolved. */
  beforePrompt?: (() => Promise<void>) | undefined;
}

export interface TaskTurn<Output = undefined> extends Turn {
  output: Output;
}

/** Gives Codex a task, or a follow-up in an earlier thread, and waits for its answer. */
export async function runTask<Output = undefined>(
  options: TaskOptions<Output>,
): Promise<TaskTurn<Output>> {
  return runPreparedTask(async () => {}, options);
}

/** Waits for `prepare` once the access is known, before the Codex that does the task starts. */
export async function runPreparedTask<Output = undefined>(
  prepare: (access: Access) => Promise<void>,
  options: TaskOptions<Output>,
): Promise<TaskTurn<Output>> {
  assertRunnable(options);
  const access = await resolveAccess(options);
  await prepare(access);
  return noticeSandboxFailure(options, (watched) => runTaskWithAccess(watched, access));
}

/** For a caller that has resolved the access, and watches the sandbox itself. */
export async function runTaskWithAccess<Output = undefined>(
  options: TaskOptions<Output>,
  access: Access,
  { needsWholePrompt = false }: { needsWholePrompt?: boolean } = {},
): Promise<TaskTurn<Output>> {
  const { prompt, threadId, profile, beforePrompt } = options;
  const history = threadId === undefined ? undefined : await readThreadHistory(threadId, options);
  if (access.keepsEarlierFolders) assertNoFolderKept(history?.addedFolders ?? [], options);
  // On a follow-up Codex would go back to the configured model and effort.
  const inherited = profile === undefined ? history : undefined;
  const invocation: Invocation = {
    ...options,
    cwd: resolve(options.cwd),
    work: threadId === undefined ? { kind: "task" } : { kind: "resume", threadId },
    model: options.model ?? inherited?.model,
    effort: options.effort ?? inherited?.effort,
    access,
  };
  const input = { prompt, beforePrompt, earlierUsage: history?.usage, needsWholePrompt };
  const turn = await withSchemaFile(options.outputSchema, (schemaFile) =>
    runExec({ ...invocation, schemaFile }, options, input),
  );
  return { ...turn, output: await readOutput(turn, options) };
}

function assertNoFolderKept(earlier: string[], { cwd, addDirs = [] }: TaskOptions<unknown>): void {
  // Folders that are added now take the place of the earlier ones.
  const kept = earlier.find((path) => !isWithin(realpathSync(cwd), path));
  if (kept === undefined || addDirs.length > 0) return;
  const message = `Under your administrator's requirements, Codex could still write to ${kept}, which was added to this thread. Add it again, or start a new thread.`;
  throw new CodexError("sandbox", message);
}

function assertRunnable(options: TaskOptions<unknown>): void {
  const { sandbox, threadId, network, addDirs } = options;
  const invalid = (message: string) => new CodexError("invalid-input", message);
  if (!SANDBOXES.includes(sandbox))
    throw invalid(`sandbox must be one of ${SANDBOXES.join(", ")}.`);
  if (sandbox === "read-only" && (network || addDirs?.length))
    throw invalid("network and addDirs have no effect in the read-only sandbox.");
  // Codex takes anything else for a thread's name, and silently starts a new thread if there is none.
  if (threadId !== undefined && !regexes.guid.test(threadId))
    throw invalid(`${JSON.stringify(threadId)} is not a Codex thread id, which is a UUID.`);
  assertSendable(options.prompt);
}

async function readOutput<Output>(
  turn: Turn,
  { outputSchema, parseOutput }: TaskOptions<Output>,
): Promise<Output> {
  try {
    if (parseOutput) return parseOutput(turn.message);
    if (!outputSchema) return undefined as Output;
    return validateOutput(outputSchema, turn.message);
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    const facts = { threadId: turn.threadId, output: turn.message, notices: turn.notices, cause };
    const message = `Codex's answer does not have the requested shape. ${reason}`;
    throw new CodexError("invalid-output", message, facts);
  }
}
