import type { FileState, Unreadable } from "../disk/working-file.ts";
import { sha256 } from "../sha256.ts";
import type { FileVersion } from "./types.ts";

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
