import { Failure } from "./failure.ts";
import type { Environment } from "./host.ts";

export const CLAUDE_SANDBOX_FIX =
  "Claude Code's sandbox keeps Codex from its files and the network. Add \"codex-cc *\" to sandbox.excludedCommands in Claude Code's settings; Codex applies a sandbox of its own.";

/** The failures that the sandbox can cause. They look like a full disk, a broken installation or a network that is down. */
const CAUSED_BY_SANDBOX = [
  "state-unwritable",
  "failed",
  "config",
  "network",
  "bad-request",
  "region",
  "timeout",
  "git-failed",
  "internal",
];

export function isInClaudeSandbox(env: Environment): boolean {
  return Boolean(env.SANDBOX_RUNTIME);
}

/** Names Claude Code's sandbox first, where it is the likely cause. */
export function blameClaudeSandbox(failure: Failure, env: Environment): Failure {
  const { code, message, exitCode } = failure;
  if (!isInClaudeSandbox(env) || !CAUSED_BY_SANDBOX.includes(code)) return failure;
  return new Failure(code, `${CLAUDE_SANDBOX_FIX}\nInside that sandbox: ${message}`, exitCode);
}
