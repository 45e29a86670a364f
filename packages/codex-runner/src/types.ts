import type { CodexEvent } from "./exec/events.ts";

export type Sandbox = "read-only" | "workspace-write" | "danger-full-access";

export interface ProcessOptions {
  cwd: string;
  /** Codex's whole environment, less relative entries of PATH. The default is this process's. */
  env?: Record<string, string | undefined> | undefined;
  /** A path, or a name to find on `env`'s PATH. The default is `codex`. */
  executable?: string | undefined;
  /** Ends Codex and all that it started. There is no default. */
  timeoutMs?: number | undefined;
  /** Ends Codex and all that it started. */
  signal?: AbortSignal | undefined;
}

export interface RunOptions extends ProcessOptions {
  model?: string | undefined;
  effort?: string | undefined;
  profile?: string | undefined;
  /** Awaited before the next event is read. If it throws, the run ends with that error. */
  onEvent?: ((event: CodexEvent) => void | Promise<void>) | undefined;
}

export interface Usage {
  inputTokens: number;
  /** The part of `inputTokens` that came from the cache. */
  cachedInputTokens: number;
  outputTokens: number;
}

/** Something for the user that is not in the final answer. */
export interface Notice {
  /**
   * `message`: a question or a blocker, in the model's words. `refusal`: a tool call that Codex
   * refused. `sandbox`: the sandbox could start no command. The last two say how to fix it.
   */
  kind: "message" | "refusal" | "sandbox";
  text: string;
}

export interface Turn {
  threadId: string;
  /** The final answer. It is empty when the model ended its turn without one. */
  message: string;
  /** The tokens of this turn alone, or `null` when Codex does not tell. */
  usage: Usage | null;
  /** The model that answered. Only codex-cc's own reviews ask Codex for it. */
  model?: string;
  /** Codex's own warnings, such as an unknown model name. */
  warnings: string[];
  notices: Notice[];
  /** The end of what Codex wrote to stderr. */
  stderr: string;
}
