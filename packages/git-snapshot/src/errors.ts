export type UnavailableReason =
  | "not-a-repository"
  | "git-missing"
  | "git-too-old"
  | "dubious-ownership"
  | "too-many-files"
  | "too-many-bytes"
  | "timeout"
  | "git-failed";

export interface Unavailable {
  kind: "unavailable";
  reason: UnavailableReason;
  /** The cause and the next step, in full sentences. */
  message: string;
}

type Code = UnavailableReason | "missing-object" | "aborted";

export class GitSnapshotError extends Error {
  override readonly name = "GitSnapshotError";
  readonly code: Code;

  constructor(code: Code, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function hasCode(error: unknown, ...codes: Code[]): error is GitSnapshotError {
  return error instanceof GitSnapshotError && codes.includes(error.code);
}

/** Turns every failure but the caller's own abort into an answer. */
export function toUnavailable(error: unknown): Unavailable {
  const failure = toSnapshotError(error);
  if (failure.code === "aborted") throw failure;
  const reason = failure.code === "missing-object" ? "git-failed" : failure.code;
  return { kind: "unavailable", reason, message: failure.message };
}

/** What is not already ours comes from the file system, such as a full temporary folder. */
export function toSnapshotError(error: unknown): GitSnapshotError {
  if (error instanceof GitSnapshotError) return error;
  const cause = error instanceof Error ? error.message : String(error);
  const message = `A file could not be read or written (${cause}). Fix that and try again.`;
  return new GitSnapshotError("git-failed", message, { cause: error });
}

export function abortError(signal: AbortSignal | undefined): GitSnapshotError {
  return new GitSnapshotError("aborted", "The operation was aborted.", { cause: signal?.reason });
}

export function missingObjectError(id: string): GitSnapshotError {
  return new GitSnapshotError(
    "missing-object",
    `Git does not have all of ${id}. It was pruned, or has not been fetched.`,
  );
}

/** The `ENOENT` or `EACCES` of a file system error. */
export function systemCode(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? "unknown error";
}
