import type { FileState, readWorkingFile } from "@codex-cc/git-snapshot";
import { type Contents, hashOf } from "../store/runs.ts";

export type WorkingFile = Awaited<ReturnType<typeof readWorkingFile>>;

export function contentsOf(file: WorkingFile): Contents {
  switch (file.kind) {
    case "missing":
      return file;
    case "file":
      return { kind: "file", sha256: hashOf(file.bytes), mode: file.mode };
    case "symlink":
      return { kind: "symlink", sha256: hashOf(file.target) };
    default:
      return { kind: "unknown", reason: `no copy of it can be kept: ${file.message}` };
  }
}

export function bytesOf(file: WorkingFile): Uint8Array | undefined {
  if (file.kind === "file") return file.bytes;
  return file.kind === "symlink" ? file.target : undefined;
}

export function withBytes(
  contents: Extract<Contents, { sha256: string }>,
  bytes: Uint8Array,
): FileState {
  return contents.kind === "file"
    ? { kind: "file", bytes, mode: contents.mode }
    : { kind: "symlink", target: bytes };
}

/** What is unknown equals nothing, not even itself. */
export function isSame(a: Contents, b: Contents): boolean {
  if (a.kind === "file") return b.kind === "file" && a.sha256 === b.sha256 && a.mode === b.mode;
  if (a.kind === "symlink") return b.kind === "symlink" && a.sha256 === b.sha256;
  return a.kind === "missing" && b.kind === "missing";
}
