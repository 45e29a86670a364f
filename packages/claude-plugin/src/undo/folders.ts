import { chmodSync, mkdirSync } from "node:fs";
import { join, posix } from "node:path";
import type { Step } from "./plan.ts";
import { statOf } from "./stat.ts";

/**
 * A restore removes the folders that it empties, but one may have been there, empty, before the
 * run. Returns a function that makes those again.
 */
export function rememberOldFolders(
  workspace: string,
  steps: Step[],
  startedAt: number,
): () => void {
  const foldersOf = (removed: boolean) =>
    new Set(
      steps
        .filter(({ state }) => (state.kind === "missing") === removed)
        .flatMap(({ path }) => parentsOf(path)),
    );
  // A renamed folder is old too. It gives itself away by the missing folder that it came from.
  const isAnyMissing = [...foldersOf(false)].some((folder) => !statOf(workspace, folder)?.isFolder);
  const old = (isAnyMissing ? [] : [...foldersOf(true)].sort()).flatMap((folder) => {
    const stat = statOf(workspace, folder);
    return stat && stat.born < startedAt ? [{ folder, mode: stat.mode & 0o7777 }] : [];
  });
  return () => {
    for (const { folder, mode } of old.filter((each) => !statOf(workspace, each.folder))) {
      mkdirSync(join(workspace, folder));
      chmodSync(join(workspace, folder), mode);
    }
  };
}

function parentsOf(path: string): string[] {
  const parent = posix.dirname(path);
  return parent === "." ? [] : [parent, ...parentsOf(parent)];
}
