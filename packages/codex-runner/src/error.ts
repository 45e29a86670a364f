import type { Notice } from "./types.ts";

export type CodexErrorCode =
  /** The options cannot be run. No model was called. */
  | "invalid-input"
  | "codex-not-found"
  /** This version of Codex lacks an option or a method. */
  | "unsupported"
  /** Codex could not load its configuration. */
  | "config"
  /** Codex would have had more or less access than was asked for, or its sandbox cannot start. The model ran no command. */
  | "sandbox"
  | "auth"
  /** The plan's allowance or the account's quota is used up, or the plan does not include Codex. */
  | "usage-limit"
  /** Too many requests for the moment. */
  | "rate-limit"
  | "context-limit"
  /** The API rejected the request, as it does for an unknown model or effort. See `reason`. */
  | "bad-request"
  | "server"
  | "network"
  | "thread-not-found"
  | "thread-busy"
  | "thread-archived"
  /** The answer is too long to read, or does not match `outputSchema`. */
  | "invalid-output"
  | "timeout"
  | "aborted"
  | "failed";

export type ErrorFacts = Partial<Omit<CodexError, keyof Error | "code">> & ErrorOptions;

export class CodexError extends Error {
  override readonly name = "CodexError";
  readonly code: CodexErrorCode;
  /** For a `bad-request` that would fail again: the service refuses this country or network, or its usage policy refuses the request. */
  readonly reason: "region" | "policy" | undefined;
  /** Set once Codex has named the thread, which can then be continued. */
  readonly threadId: string | undefined;
  readonly exitCode: number | undefined;
  /** The end of what Codex wrote to stderr. */
  readonly stderr: string | undefined;
  /** The last thing that the model said. */
  readonly output: string | undefined;
  /** The notices that came before that. */
  readonly notices: Notice[];

  constructor(code: CodexErrorCode, message: string, facts: ErrorFacts = {}) {
    super(message, facts);
    this.code = code;
    this.reason = facts.reason;
    this.threadId = facts.threadId;
    this.exitCode = facts.exitCode;
    this.stderr = facts.stderr;
    this.output = facts.output;
    this.notices = facts.notices ?? [];
  }
}
