/** Something that ended a command, in words for the user: the cause, then the next step. */
export class Failure extends Error {
  override readonly name = "Failure";
  readonly code: string;
  readonly exitCode: number;

  constructor(code: string, message: string, exitCode: number = 1) {
    super(message);
    this.code = code;
    this.exitCode = exitCode;
  }
}

/** Input that is turned down before any model is called. */
export function refusal(message: string, code: string = "usage"): Failure {
  return new Failure(code, message, 2);
}

/** A signal to the whole tree may reach Codex or Git first, and surface as their failure. */
export function blameSignal(failure: Failure, signal: AbortSignal): Failure {
  return signal.aborted ? new Failure("aborted", `Stopped by ${String(signal.reason)}.`) : failure;
}

// Matched by name, because importing the classes would load their libraries on every path.
const LIBRARY_ERRORS = ["CodexError", "GitSnapshotError", "TranscriptError"];

const REFUSED_INPUT = [
  "not-a-repository",
  "too-many-files",
  "too-many-bytes",
  "unreadable",
  "empty-conversation",
  "directory-missing",
  "too-large",
];

export function toFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof Error && "code" in error && LIBRARY_ERRORS.includes(error.name)) {
    const reason = error.name === "CodexError" && "reason" in error ? error.reason : undefined;
    return failureFromCode(typeof reason === "string" ? reason : String(error.code), error.message);
  }
  const advice = "If it happens again, run `codex-cc setup` and report both outputs.";
  return new Failure("internal", `Something unexpected went wrong: ${messageOf(error)}. ${advice}`);
}

export function failureFromCode(code: string, message: string): Failure {
  if (code === "invalid-input") return refusal(message);
  if (code === "codex-not-found") return new Failure(code, message, 3);
  if (REFUSED_INPUT.includes(code)) return refusal(message, code);
  return new Failure(code, message);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
