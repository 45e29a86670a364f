import { CodexError } from "../error.ts";
import { type CodexProcess, startCodex } from "../process/start.ts";
import type { RunOptions, Turn } from "../types.ts";
import { execArguments, type Invocation } from "./arguments.ts";
import { parseEvent, type RawUsage } from "./events.ts";
import { explainFailure, redactAndClip } from "./failure.ts";
import { listLoggedModels, watchReview } from "./log.ts";
import { concludeTurn, errorFactsOf } from "./outcome.ts";
import { applyEvent, isOutage, type RunState } from "./state.ts";

const MAX_PROMPT_CHARACTERS = 1_048_576;
const RETRY_OF_TOO_LARGE = /^Reconnecting.*(Request too large|status 413)/;
const FALLBACK = /^Configured value for `(\w+)` is disallowed by requirements/;

export const NO_USAGE: RawUsage = { input_tokens: 0, cached_input_tokens: 0, output_tokens: 0 };

interface Input {
  prompt?: string;
  beforePrompt?: (() => Promise<void>) | undefined;
  earlierUsage?: RawUsage | null;
  /** An answer is worth nothing if the model no longer has all of the prompt. */
  needsWholePrompt?: boolean | undefined;
}

/** Runs one `codex exec` to its end. */
export async function runExec(
  invocation: Invocation,
  options: RunOptions,
  { prompt = "", beforePrompt, earlierUsage = NO_USAGE, needsWholePrompt }: Input,
): Promise<Turn> {
  if (!(invocation.work.kind === "review" && invocation.work.target)) assertSendable(prompt);
  const codex = await startCodex(execArguments(invocation, options.env), options, {
    watch: needsWholePrompt ? watchReview(prompt) : undefined,
  });
  try {
    await beforePrompt?.();
    codex.stdin.end(prompt);
    const state = await readEvents(codex, invocation.work, options);
    const exit = await codex.exit;
    // The built-in reviewer works in a second thread, which may have another model.
    const model = listLoggedModels(exit.info)[invocation.work.kind === "review" ? 1 : 0];
    return { ...concludeTurn(state, exit, earlierUsage), ...(model && { model }) };
  } finally {
    await codex.stop();
  }
}

export function assertSendable(prompt: string): void {
  if (typeof prompt !== "string" || prompt.trim() === "")
    throw new CodexError("invalid-input", "The prompt is empty.");
  // Codex counts code points.
  const length = prompt.replaceAll(/[\u{10000}-\u{10FFFF}]/gu, " ").length;
  if (length > MAX_PROMPT_CHARACTERS) {
    const message = `The prompt has ${length} characters and Codex accepts ${MAX_PROMPT_CHARACTERS}. Put the bulk in a file and ask Codex to read it.`;
    throw new CodexError("invalid-input", message);
  }
}

async function readEvents(
  codex: CodexProcess,
  work: Invocation["work"],
  { onEvent }: RunOptions,
): Promise<RunState> {
  let state: RunState = { warnings: [], notices: [] };
  for await (const line of codex.lines) {
    if (line === null) state = { ...state, hasDroppedLine: true };
    if (!line?.trim()) continue;
    const event = parseEvent(line);
    if (event.type === "thread.started" && work.kind === "resume") {
      assertSameThread(work.threadId, event.thread_id);
    }
    const now = performance.now();
    state = applyEvent(state, event, now);
    if ("item" in event && event.item.type === "error") assertAccessKept(state);
    await onEvent?.(event);
    // Codex would send a request that is too large five more times.
    if (event.type === "error" && (isOutage(state, now) || RETRY_OF_TOO_LARGE.test(event.message)))
      throw explainFailure(event.message, errorFactsOf(state));
  }
  return state;
}

function assertSameThread(wanted: string, started: string): void {
  if (wanted.toLowerCase() === started.toLowerCase()) return;
  const message = `Codex started a new thread instead of continuing ${wanted}, so it was stopped.`;
  throw new CodexError("thread-not-found", message);
}

/**
 * Requirements can arrive after the access was resolved, as they do from a ChatGPT workspace on the
 * first run. Codex then warns of what it replaced, before it calls the model.
 */
function assertAccessKept(state: RunState): void {
  const about = (...keys: string[]) =>
    state.warnings.find((warning) => keys.includes(FALLBACK.exec(warning)?.[1] ?? ""));
  // Approvals that go to the user are all refused, and a reviewer that is never asked approves none.
  const warning =
    about("permission_profile", "sandbox_mode", "default_permissions") ??
    (about("approval_policy") && about("approvals_reviewer"));
  if (!warning) return;
  throw new CodexError(
    "sandbox",
    `Codex was stopped, because your administrator's requirements changed the access that was asked for. Try once more, then ask the administrator to allow it.\nCodex said: ${redactAndClip(warning)}`,
    errorFactsOf(state),
  );
}
