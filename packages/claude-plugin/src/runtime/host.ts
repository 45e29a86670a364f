import type { Readable } from "node:stream";

export type Environment = Record<string, string | undefined>;

export interface Output {
  write(data: string | Uint8Array): void;
  terminal(): { columns: number; colors: boolean } | undefined;
}

/** The process that we run in. */
export interface Host {
  env: Environment;
  pid: number;
  parentPid(this: void): number;
  /** The bundle's entry. */
  mainFile: string;
  processExists(this: void, pid: number): boolean;
  nodeVersion: string;
  /** The state folder. */
  home: string;
  cwd(): string;
  /** All of stdin at once, which is far quicker to set up than the stream. */
  readStdin(): string;
  stdin(this: void): Readable;
  stdout: Output;
  stderr: Output;
  /** From now on, a signal aborts the result and sets the exit code instead of ending the process. */
  trapSignals(): AbortSignal;
}

export function isInsideClaudeCode(env: Environment): boolean {
  return env.CLAUDECODE === "1";
}

/** GitHub Actions, GitLab, Jenkins and most others set `CI`. */
export function isInCi(env: Environment): boolean {
  return !/^(|0|false)$/i.test(env.CI ?? env.GITHUB_ACTIONS ?? "") && !isInsideClaudeCode(env);
}

/** Only there does a hook that runs in the background reach Claude when it ends. */
export function isInteractiveTerminal(env: Environment): boolean {
  return env.CLAUDE_CODE_ENTRYPOINT === "cli";
}

/** Everything that runs outside Claude Code shares one session. */
export function sessionOf(env: Environment): string {
  return env.CLAUDE_CODE_SESSION_ID || "terminal";
}
