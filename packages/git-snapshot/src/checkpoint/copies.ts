import type { FileState, Unreadable } from "../disk/working-file.ts";
import { sha256 } from "../sha256.ts";
import type { Original } from "./plan.ts";
import type { CopyStore, FileVersion, RunChange } from "./types.ts";
import { bytesOf } from "./version.ts";

/** Keeps the bytes of a file or symlink, under the hash that its `version` already holds. */
export function saveCopy(
  copies: CopyStore,
  file: FileState | Unreadable,
  version: FileVersion,
  options: { flush: boolean },
): void {
  const bytes = bytesOf(file);
  if (bytes && "sha256" in version) copies.write(version.sha256, bytes, options);
}

/** The file that a version stands for, unless its copy is gone or no longer has the right hash. */
export function readCopy(copies: CopyStore, version: FileVersion): Original {
  if (version.kind === "missing" || version.kind === "unknown") return version;
  const bytes = copies.read(version.sha256);
  if (!bytes || sha256(bytes) !== version.sha256)
    return { kind: "unknown", reason: "its saved copy is lost or damaged" };
  return version.kind === "file"
    ? { kind: "file", bytes, mode: version.mode }
    : { kind: "symlink", target: bytes };
}

/** The names of the copies that undoing these changes will read. The others can be deleted. */
export function listNeededCopies(changes: RunChange[]): string[] {
  return changes.flatMap(({ before }) => ("sha256" in before ? before.sha256 : []));
}
