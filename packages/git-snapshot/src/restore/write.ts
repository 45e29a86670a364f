// The file operations that a restore and an undo share. None follows a symlink.
import { promises as fs } from "node:fs";
import { posix } from "node:path";
import { inspect, isDirectory, onDisk } from "../disk/inspect.ts";
import type { FileState } from "../disk/working-file.ts";
import { parentsOf, toBytes } from "../paths.ts";
import { sha256 } from "../sha256.ts";
import { childrenOf } from "./obstacles.ts";

/** Writes the file under a temporary name, and calls `moveIntoPlace` with that name. */
export async function writeFile<Result>(
  root: string,
  path: string,
  state: Exclude<FileState, { kind: "missing" }>,
  moveIntoPlace: (temporary: string) => Promise<Result>,
): Promise<Result> {
  // One level at a time, so that `mkdir` fails on a symlink instead of following it. One can be
  // there despite the earlier check where the file system ignores case.
  for (const parent of parentsOf(path)) {
    if (!isDirectory(inspect(root, parent))) await fs.mkdir(onDisk(root, parent));
  }
  const temporary = temporaryName(path, "restore");
  const file = onDisk(root, temporary);
  try {
    if (state.kind === "symlink") {
      await fs.symlink(Buffer.from(state.target), file);
    } else {
      await fs.writeFile(file, state.bytes, { flag: "wx", mode: 0o600 });
      await fs.chmod(file, state.mode);
    }
    if (isDirectory(inspect(root, path))) await removeFolderOfFolders(root, path);
    return await moveIntoPlace(temporary);
  } finally {
    await fs.rm(file, { force: true });
  }
}

/** Returns whether there was a file to delete. */
export async function deleteFile(root: string, path: string): Promise<boolean> {
  const seen = inspect(root, path);
  if (seen.kind === "missing" || isDirectory(seen)) return false;
  await fs.unlink(onDisk(root, path));
  return true;
}

/** Call it last, so that a folder which is filled again keeps its permissions. */
export async function removeEmptiedFolders(root: string, deleted: string[]): Promise<void> {
  const deepestFirst = [...new Set(deleted.flatMap(parentsOf))].sort((a, b) => b.length - a.length);
  for (const folder of deepestFirst) {
    // `rmdir` refuses a folder that holds anything.
    if (isDirectory(inspect(root, folder))) await fs.rmdir(onDisk(root, folder)).catch(() => {});
  }
}

/** The name depends only on the path, so that a later process can find what a killed one left. */
export function temporaryName(path: string, purpose: "restore" | "replaced"): string {
  const name = `.codex-cc-${purpose}-${sha256(toBytes(path)).slice(0, 16)}`;
  return posix.join(posix.dirname(path), name);
}

/** Fails at the first thing that is not a folder. */
async function removeFolderOfFolders(root: string, path: string): Promise<void> {
  for (const child of childrenOf(root, path)) {
    if (isDirectory(inspect(root, child))) await removeFolderOfFolders(root, child);
  }
  await fs.rmdir(onDisk(root, path));
}
