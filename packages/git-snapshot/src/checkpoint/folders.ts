import { chmodSync, mkdirSync } from "node:fs";
import { onDisk } from "../disk/inspect.ts";
import { parentsOf } from "../paths.ts";
import type { UndoStep } from "./plan.ts";
import { statOf } from "./stat.ts";

/**
 * A restore removes the folders that it empties, but one may have been there, empty, before the
 * run. Returns a function that makes those again.
 */
export function rememberOldFolders(root: string, steps: UndoStep[], startedAt: number): () => void {
  const foldersOf = (some: UndoStep[]) => [...new Set(some.flatMap(({ path }) => parentsOf(path)))];
  const emptied = foldersOf(steps.filter(({ state }) => state.kind === "missing"));
  const written = foldersOf(steps.filter(({ state }) => state.kind !== "missing"));
  // After `mv src lib`, `lib` is older than the run too, but must go. The sign is that `src` is gone.
  const mayBeRenamed = written.some((folder) => !statOf(root, folder)?.isFolder);
  const old = (mayBeRenamed ? [] : emptied.sort()).flatMap((folder) => {
    const stat = statOf(root, folder);
    return stat && stat.createdAt < startedAt ? [{ folder, mode: stat.mode & 0o7777 }] : [];
  });
  return () => {
    for (const { folder, mode } of old.filter((each) => !statOf(root, each.folder))) {
      try {
        mkdirSync(onDisk(root, folder));
        chmodSync(onDisk(root, folder), mode);
      } catch {
        // The files are restored, and a full disk must not hide that for an empty folder's sake.
      }
    }
  };
}
