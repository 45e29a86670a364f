import { type FileState, readWorkingFile, type Unreadable } from "../disk/working-file.ts";
import { sha256 } from "../sha256.ts";
import type { CopyStore, FileVersion, RunChange } from "./types.ts";

/** A file as it was before the run, or why that cannot be had. */
export type Original = FileState | { kind: "unknown"; reason: string };

export async function readVersion(root: string, path: string): Promise<FileVersion> {
  return versionOf(await readWorkingFile(root, path));
}

export function versionOf(file: FileState | Unreadable): FileVersion {
  switch (file.kind) {
    case "missing":
      return file;
    case "file":
      return { kind: "file", sha256: sha256(file.bytes), mode: file.mode };
    case "symlink":
      return { kind: "symlink", sha256: sha256(file.target) };
    default:
      return { kind: "unknown", reason: `no copy of it can be kept: ${file.message}` };
  }
}

/** An unknown version is the same as no other, and not even as itself. */
export function isSameVersion(a: FileVersion, b: FileVersion): boolean {
  if (a.kind === "file") return b.kind === "file" && a.sha256 === b.sha256 && a.mode === b.mode;
  if (a.kind === "symlink") return b.kind === "symlink" && a.sha256 === b.sha256;
  return a.kind === "missing" && b.kind === "missing";
}

/** A file's content, or a symlink's target. */
export function bytesOf(file: FileState | Unreadable): Uint8Array | undefined {
  if (file.kind === "file") return file.bytes;
  return file.kind === "symlink" ? file.target : undefined;
}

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
