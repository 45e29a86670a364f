import { CodexError, type ErrorFacts } from "../error.ts";
import type { Exit } from "../process/start.ts";
import type { Turn, Usage } from "../types.ts";
import type { RawUsage } from "./events.ts";
import { explainFailure, findFatalError, UNKNOWN_REFUSAL } from "./failure.ts";
import { findLoggedRefusals } from "./refusals.ts";
import { addEarlierAnswerToNotices, type RunState } from "./state.ts";

/**
 * A run succeeded only if it exited with 0 and also completed its turn: older versions exit with 0
 * on SIGTERM. `earlier` is what the thread had used before, or `null` if that is unknown.
 */
export function concludeTurn(state: RunState, exit: Exit, earlier: RawUsage | null): Turn {
  const { threadId, completed, failure } = state;
  const facts = { ...errorFactsOf(state, exit.stderr), exitCode: exit.exitCode };
  if (exit.interruption)
    throw new CodexError(exit.interruption.code, exit.interruption.message, facts);
  if (failure !== undefined) throw explainFailure(failure, facts, UNKNOWN_REFUSAL);
  if (exit.exitCode !== 0 || !completed || threadId === undefined) {
    throw explainExit(exit, facts, state.lastError?.message);
  }
  if (state.hasDroppedLine) {
    const message =
      "Codex's answer is over 16 MiB, which is too long to read. Ask for a shorter one.";
    throw new CodexError("invalid-output", message, facts);
  }
  return {
    threadId,
    message: state.answer?.text ?? "",
    usage: usageSince(earlier, completed.usage),
    warnings: state.warnings,
    notices: [...state.notices, ...findLoggedRefusals(exit.stderr)],
    stderr: exit.stderr,
  };
}

export function errorFactsOf(state: RunState, stderr?: string): ErrorFacts {
  const { threadId, lastMessage: output } = state;
  const notices = [
    ...addEarlierAnswerToNotices(state, output),
    ...findLoggedRefusals(stderr ?? ""),
  ];
  return { threadId, output, notices, stderr };
}

function explainExit(exit: Exit, facts: ErrorFacts, lastError: string | undefined): CodexError {
  const description = findFatalError(exit.stderr) || lastError;
  if (description && exit.exitCode !== 0 && !exit.signal) return explainFailure(description, facts);
  const how = exit.signal ? `was ended by ${exit.signal}` : `exited with code ${exit.exitCode}`;
  return new CodexError("failed", `Codex ${how} before it finished its turn. Try again.`, facts);
}

export function usageSince(earlier: RawUsage | null, total: RawUsage | undefined): Usage | null {
  if (!earlier || !total) return null;
  const usage = {
    inputTokens: total.input_tokens - earlier.input_tokens,
    cachedInputTokens: total.cached_input_tokens - earlier.cached_input_tokens,
    outputTokens: total.output_tokens - earlier.output_tokens,
  };
  // A review reports zeros. Every real turn has input tokens, so zero means unknown.
  return usage.inputTokens > 0 && Object.values(usage).every((count) => count >= 0) ? usage : null;
}
