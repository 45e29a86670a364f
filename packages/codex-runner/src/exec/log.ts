// Refusals, compactions and the choice of model make no event, only a line in Codex's log. So we choose what it logs.
import type { LogWatch } from "../process/start.ts";
import { setting } from "./setting.ts";

/** Compaction on a custom provider keeps 20,000 tokens of a prompt, at four bytes each, and cuts out the middle. */
const KEPT_PROMPT_BYTES = 78_000;

/** Codex can filter a line only by its fields, and `reasoning_summary` is in the one that starts a thread. */
const THREAD_START = "codex_otel.trace_safe[{reasoning_summary}]=info";
const COMPACTION = "codex_core::session::turn[{token_limit_reached}]=trace";

/** Has Codex name its model, and ends the run before it can answer on a prompt that has been cut. */
export function watchReview(prompt: string): LogWatch {
  const canBeCut = Buffer.byteLength(prompt) > KEPT_PROMPT_BYTES;
  return {
    filter: ["error", THREAD_START, ...(canBeCut ? [COMPACTION] : [])].join(","),
    pattern: canBeCut ? / token_limit_reached=true .* needs_follow_up=true/ : undefined,
    interruption: {
      code: "context-limit",
      message:
        "The model's context filled up, and Codex might have gone on without the middle of the prompt. Send less at a time.",
    },
  };
}

/** The model of each thread that a run started, in order. */
export function listLoggedModels(info: string[]): string[] {
  return info.flatMap((line) => / model=(.+) slug=/.exec(line)?.[1] ?? []);
}

/** Codex itself does not get the user's `RUST_LOG`, which is meant for the programs that it runs. */
export function passLogFilterToCommands({ RUST_LOG }: NodeJS.ProcessEnv = process.env): string[] {
  return setting("shell_environment_policy.set.RUST_LOG", RUST_LOG);
}
