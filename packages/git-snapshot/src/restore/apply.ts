import { promises as fs } from "node:fs";
import { posix } from "node:path";
import { inspect, isDirectory, onDisk } from "../disk/inspect.ts";
import type { FileState } from "../disk/working-file.ts";
import { abortError, systemCode } from "../errors.ts";
import { parentsOf, toBytes } from "../paths.ts";
import { sha256 } from "../sha256.ts";
import { childrenOf, findObstacles } from "./obstacles.ts";
import { type Skipped, toSkipped } from "./skipped.ts";

export interface RestoreResult {
  restored: string[];
  skipped: Skipped[];
}

/**
 * Puts each path into the given state, and removes the folders that this empties. It starts no
 * process, and an interrupted call is finished by repeating it.
 */
export async function applyRestore(
  root: string,
  files: readonly { path: string; state: FileState }[],
  { dryRun = false, signal }: { dryRun?: boolean; signal?: AbortSignal } = {},
): Promise<RestoreResult> {
  if (signal?.aborted) throw abortError(signal);
  const states = new Map(files.map(({ path, state }) => [path, state]));
  const skipped = new Map<string, Skipped>();
  for (const [path, reason] of findObstacles(root, states))
    skipped.set(path, toSkipped(path, reason));

  if (!dryRun) {
    // Deletions go first, because they make room where a file and a folder swap places.
    const steps = [...states]
      .filter(([path]) => !skipped.has(path))
      .sort(([, a], [, b]) => Number(a.kind !== "missing") - Number(b.kind !== "missing"));
    const vacated: string[] = [];
    for (const [path, state] of steps) {
      if (signal?.aborted) throw abortError(signal);
      try {
        // A killed call may have left its temporary file.
        if (await deleteFile(root, temporaryName(path))) vacated.push(path);
        if (state.kind !== "missing") await writeFile(root, path, state);
        else if (await deleteFile(root, path)) vacated.push(path);
      } catch (error) {
        skipped.set(path, toSkipped(path, "not-writable", systemCode(error)));
      }
    }
    await removeEmptiedFolders(root, vacated);
  }

  const paths = [...states.keys()];
  return {
    restored: paths.filter((path) => !skipped.has(path)),
    skipped: paths.flatMap((path) => skipped.get(path) ?? []),
  };
}

async function deleteFile(root: string, path: string): Promise<boolean> {
  const seen = inspect(root, path);
  if (seen.kind === "missing" || isDirectory(seen)) return false;
  await fs.unlink(onDisk(root, path));
  return true;
}

async function writeFile(
  root: string,
  path: string,
  state: Exclude<FileState, { kind: "missing" }>,
): Promise<void> {
  // One level at a time, so that `mkdir` fails on a symlink instead of following it. One can be
  // there despite the earlier check where the file system ignores case.
  for (const parent of parentsOf(path)) {
    if (!isDirectory(inspect(root, parent))) await fs.mkdir(onDisk(root, parent));
  }
  const temporary = onDisk(root, temporaryName(path));
  try {
    if (state.kind === "symlink") {
      await fs.symlink(Buffer.from(state.target), temporary);
    } else {
      await fs.writeFile(temporary, state.bytes, { flag: "wx", mode: 0o600 });
      await fs.chmod(temporary, state.mode);
    }
    if (isDirectory(inspect(root, path))) await removeFolderOfFolders(root, path);
    await fs.rename(temporary, onDisk(root, path));
  } catch (error) {
    await fs.rm(temporary, { force: true });
    throw error;
  }
}

/** Fails at the first thing that is not a folder. */
async function removeFolderOfFolders(root: string, path: string): Promise<void> {
  for (const child of childrenOf(root, path)) {
    if (isDirectory(inspect(root, child))) await removeFolderOfFolders(root, child);
  }
  await fs.rmdir(onDisk(root, path));
}

/** Runs last, so that a folder which is filled again keeps its permissions. */
async function removeEmptiedFolders(root: string, vacated: string[]): Promise<void> {
  const deepestFirst = [...new Set(vacated.flatMap(parentsOf))].sort((a, b) => b.length - a.length);
  for (const folder of deepestFirst) {
    // `rmdir` refuses a folder that holds anything.
    if (isDirectory(inspect(root, folder))) await fs.rmdir(onDisk(root, folder)).catch(() => {});
  }
}

function temporaryName(path: string): string {
  return posix.join(posix.dirname(path), `.codex-cc-restore-${sha256(toBytes(path)).slice(0, 16)}`);
}
