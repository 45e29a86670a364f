import { constants, promises as fs } from "node:fs";
import { systemCode } from "../errors.ts";
import { MAX_READ_BYTES } from "../limits.ts";
import { isWorkingPath } from "../paths.ts";
import { inspect, onDisk } from "./inspect.ts";

export type FileState =
  | { kind: "missing" }
  /** `mode` holds the permission bits. */
  | { kind: "file"; bytes: Uint8Array; mode: number }
  | { kind: "symlink"; target: Uint8Array };

export interface Unreadable {
  kind: "unreadable";
  message: string;
}

/** Reads a path exactly as it is on disk. It follows no symlink and starts no process. */
export async function readWorkingFile(
  root: string,
  path: string,
  { maxBytes = MAX_READ_BYTES }: { maxBytes?: number } = {},
): Promise<FileState | Unreadable> {
  if (!isWorkingPath(path)) return { kind: "missing" };
  const seen = inspect(root, path);
  if (seen.kind === "denied") return unreadable(`it cannot be read (${seen.code})`);
  if (seen.kind === "missing" || seen.stats.isDirectory()) return { kind: "missing" };

  const { stats } = seen;
  const file = onDisk(root, path);
  try {
    if (stats.isSymbolicLink())
      return { kind: "symlink", target: await fs.readlink(file, "buffer") };
    if (!stats.isFile()) return unreadable("it is not a regular file");
    if (stats.size > maxBytes) return unreadable(`it is larger than ${maxBytes} bytes`);
    const bytes = await fs.readFile(file, { flag: readFlags() });
    return { kind: "file", bytes, mode: Number(stats.mode) & 0o7777 };
  } catch (error) {
    const code = systemCode(error);
    return code === "ENOENT" ? { kind: "missing" } : unreadable(`it cannot be read (${code})`);
  }
}

/** Should a file have just become a symlink or a FIFO, these neither follow it nor wait for it. */
export function readFlags(): number {
  return constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
}

function unreadable(message: string): Unreadable {
  return { kind: "unreadable", message };
}
