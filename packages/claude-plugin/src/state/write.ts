import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { Failure, messageOf } from "../runtime/failure.ts";

export interface WriteOptions {
  /** Waits for the disk, for what must outlive a power cut. */
  flush?: boolean;
}

/**
 * Writes a private file, whole or not at all. Node's own call repeats a short write, so a full disk
 * is an error here; the atomic-write packages write once and would rename a cut file into place.
 */
export function writePrivate(
  path: string,
  data: string | Uint8Array,
  { flush = false }: WriteOptions = {},
): void {
  const temporary = `${path}.${Math.random().toString(36).slice(2)}.tmp`;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(temporary, data, { mode: 0o600, flag: "wx", flush });
    renameSync(temporary, path);
  } catch (error) {
    discard(temporary);
    throw unwritableFailure(error);
  }
}

export function unwritableFailure(error: unknown): Failure {
  const advice =
    "Check its permissions and free space, or set CODEX_CC_HOME. `codex-cc setup` looks for other causes.";
  return new Failure(
    "state-unwritable",
    `The state folder cannot be written (${messageOf(error)}). ${advice}`,
  );
}

/** Removes what is no longer needed. What cannot be removed now is pruned later. */
export function discard(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    // Nothing depends on it being gone.
  }
}

/** Does a write that the work can go on without. `problem` says why it failed, if it did. */
export function tryWrite(write: () => void): { problem: string | undefined } {
  try {
    write();
    return { problem: undefined };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}
