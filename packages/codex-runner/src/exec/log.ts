// Refusals and compactions make no event, only a line in Codex's log. So we choose what it logs.
import type { LogWatch } from "../process/start.ts";
import { setting } from "./setting.ts";

/** Compaction on a custom provider keeps 20,000 tokens of a prompt, at four bytes each, and cuts out the middle. */
const KEPT_PROMPT_BYTES = 78_000;

const COMPACTION: LogWatch = {
  filter: "error,codex_core::session::turn[{token_limit_reached}]=trace",
  pattern: / token_limit_reached=true .* needs_follow_up=true/,
  interruption: {
    code: "context-limit",
    message:
      "The model's context filled up, and Codex might have gone on without the middle of the prompt. Send less at a time.",
  },
};

/** Ends a run before it can answer on a prompt that has been cut. */
export function watchForCut(prompt: string): LogWatch | undefined {
  return Buffer.byteLength(prompt) > KEPT_PROMPT_BYTES ? COMPACTION : undefined;
}

/** Codex itself does not get the user's `RUST_LOG`, which is meant for the programs that it runs. */
export function passLogFilterToCommands({ RUST_LOG }: NodeJS.ProcessEnv = process.env): string[] {
  return setting("shell_environment_policy.set.RUST_LOG", RUST_LOG);
}
