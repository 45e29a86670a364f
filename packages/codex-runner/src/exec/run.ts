import { assertAccessKept } from "../access/fallback.ts";
import { CodexError } from "../error.ts";
import { type CodexProcess, startCodex } from "../process/start.ts";
import type { RunOptions, Turn } from "../types.ts";
import { execArguments, type Invocation } from "./arguments.ts";
import { parseEvent, type RawUsage } from "./events.ts";
import { explainFailure } from "./failure.ts";
import { concludeTurn, errorFactsOf } from "./outcome.ts";
import { applyEvent, isOutage, type RunState } from "./state.ts";

export const NO_USAGE: RawUsage = { input_tokens: 0, cached_input_tokens: 0, output_tokens: 0 };

interface Input {
  prompt?: string;
  beforePrompt?: (() => Promise<void>) | undefined;
  earlierUsage?: RawUsage | null;
}

/** Runs one `codex exec` to its end. */
export async function runExec(
  invocation: Invocation,
  options: RunOptions,
  { prompt = "", beforePrompt, earlierUsage = NO_USAGE }: Input = {},
): Promise<Turn> {
  const codex = await startCodex(execArguments(invocation), options);
  try {
    await beforePrompt?.();
    codex.stdin.end(prompt);
    const state = await readEvents(codex, invocation.work, options);
    return concludeTurn(state, await codex.exit, earlierUsage);
  } finally {
    await codex.stop();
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
    if ("item" in event && event.item.type === "error")
      assertAccessKept(state.warnings, errorFactsOf(state));
    await onEvent?.(event);
    if (event.type === "error" && isOutage(state, now)) {
      throw explainFailure(event.message, errorFactsOf(state));
    }
  }
  return state;
}

function assertSameThread(wanted: string, started: string): void {
  if (wanted.toLowerCase() === started.toLowerCase()) return;
  const message = `Codex started a new thread instead of continuing ${wanted}, so it was stopped.`;
  throw new CodexError("thread-not-found", message);
}
