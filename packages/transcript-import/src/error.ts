export type TranscriptErrorCode =
  /** The file cannot be opened, is not a transcript, or was rewritten after it was read. */
  | "unreadable"
  /** Nobody has said anything yet. */
  | "empty-conversation"
  /** The conversation's directory, or the one to start Codex in, does not exist. */
  | "directory-missing"
  /** The file, or one of its lines, is past the limit. */
  | "too-large"
  | "codex-not-found"
  | "codex-too-old"
  /** The copy could not be written, or Codex died or made no thread. */
  | "import-failed"
  | "timeout"
  | "aborted";

/** Every failure of this library. Its message names the cause and the next step. */
export class TranscriptError extends Error {
  override readonly name = "TranscriptError";
  readonly code: TranscriptErrorCode;

  constructor(code: TranscriptErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function throwIfAborted(signal: AbortSignal | undefined): void {
  if (!signal?.aborted) return;
  throw new TranscriptError("aborted", "The transfer was cancelled.", { cause: signal.reason });
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
