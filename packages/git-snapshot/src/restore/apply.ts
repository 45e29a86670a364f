import { promises as fs } from "node:fs";
import { onDisk } from "../disk/inspect.ts";
import type { FileState } from "../disk/working-file.ts";
import { abortError, systemCode } from "../errors.ts";
import { findObstacles } from "./obstacles.ts";
import { type Skipped, toSkipped } from "./skipped.ts";
import { deleteFile, removeEmptiedFolders, temporaryName, writeFile } from "./write.ts";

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
    const deleted: string[] = [];
    for (const [path, state] of steps) {
      if (signal?.aborted) throw abortError(signal);
      const overwrite = (from: string) => fs.rename(onDisk(root, from), onDisk(root, path));
      try {
        // A killed call may have left its temporary file.
        if (await deleteFile(root, temporaryName(path, "restore"))) deleted.push(path);
        if (state.kind !== "missing") await writeFile(root, path, state, overwrite);
        else if (await deleteFile(root, path)) deleted.push(path);
      } catch (error) {
        skipped.set(path, toSkipped(path, "not-writable", systemCode(error)));
      }
    }
    await removeEmptiedFolders(root, deleted);
  }

  const paths = [...states.keys()];
  return {
    restored: paths.filter((path) => !skipped.has(path)),
    skipped: paths.flatMap((path) => skipped.get(path) ?? []),
  };
}
