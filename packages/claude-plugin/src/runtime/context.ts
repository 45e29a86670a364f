import type { Failure } from "./failure.ts";
import type { Host } from "./host.ts";

const MAX_WARNINGS = 5;

export interface Progress {
  /** A line that is always shown: the target, the task or a warning. */
  note(line: string): void;
  /** What Codex is doing now. It may never be shown. */
  status(activity: string): void;
}

/** What a command may use. */
export interface Context extends Pick<
  Host,
  "env" | "home" | "mainFile" | "pid" | "processExists" | "nodeVersion" | "stdin"
> {
  /** The real path of the directory that the command was given in. */
  cwd: string;
  session: string;
  /** Claude chose the arguments, rather than the user. */
  isFromClaude: boolean;
  signal: AbortSignal;
  progress: Progress;
}

/** What a command returns. Only the form that was asked for is printed. */
export interface Outcome {
  json: object;
  text: string;
  /** The end of the text, which is kept when a long text is cut. */
  footer?: string;
  /** Printed as it is, in place of the others. Only a terminal gets bytes as safe text. */
  document?: string | Uint8Array | undefined;
  /** The command failed, but still has something to show. */
  failure?: Failure | undefined;
  exitCode?: number;
}

export function noteWarnings(warnings: string[], progress: Progress): void {
  for (const warning of warnings.slice(0, MAX_WARNINGS)) progress.note(`Warning: ${warning}`);
  if (warnings.length > MAX_WARNINGS)
    progress.note(`Warning: … and ${warnings.length - MAX_WARNINGS} more`);
}
