// Node's recursive watch would watch every file on Linux, those in ignored folders too. So there
// each folder gets a watch of its own.
import { type FSWatcher, readdirSync, watch } from "node:fs";
import { sep } from "node:path";
import { onDisk } from "../disk/inspect.ts";
import { fromBytes, isWorkingPath } from "../paths.ts";
import { isListed } from "../snapshot/ignored.ts";
import { type Stat, statOf } from "./stat.ts";

/** Watches come from an allowance that the user's other programs share. */
const MAX_FOLDERS = 10_000;
const recursive = process.platform !== "linux";
const encoding = "buffer";

/**
 * Reports the files that are written outside the `skipped` folders, until the function that it
 * returns is called. A folder that appears is reported with its files. A path is also reported
 * with a `/`, since it may have taken the place of a folder.
 */
export function watchTree(
  root: string,
  skipped: Set<string>,
  report: (changed: string, paths: string[]) => void,
): () => void {
  const watchers = new Map<string, { watcher: FSWatcher; identity: string }>();
  const isWatched = (path: string) => isWorkingPath(path) && !isListed(skipped, `${path}/`);

  function notice(path: string, isRename: boolean): void {
    if (!isWatched(path)) return;
    const stat = statOf(root, path);
    // Linux calls it a rename when only a folder's mode or times have changed.
    if (stat?.isFolder && (!isRename || watchers.get(path)?.identity === identityOf(stat))) return;
    // A watch follows a folder that is moved, and would go on reporting the old name.
    if (watchers.has(path)) stopWatching(`${path}/`);
    report(path, [path, `${path}/`, ...(stat?.isFolder ? enter(path) : [])]);
  }

  function startWatching(folder: string): void {
    const options = { encoding, recursive, persistent: false } as const;
    const watcher = watch(onDisk(root, folder), options, (kind, name) => {
      if (name) notice(pathIn(folder, name), kind === "rename");
    });
    watcher.on("error", () => watcher.close());
    watchers.set(folder, { watcher, identity: identityOf(statOf(root, folder)) });
  }

  function stopWatching(prefix: string): void {
    for (const [folder, { watcher }] of watchers) {
      if (!`${folder}/`.startsWith(prefix)) continue;
      watcher.close();
      watchers.delete(folder);
    }
  }

  /** Watches a folder and those below it, and returns their files. */
  function enter(top: string): string[] {
    const [folders, files]: [string[], string[]] = [[top], []];
    for (const folder of folders) {
      if (watchers.size >= MAX_FOLDERS) break;
      try {
        if (!recursive || folder === "") startWatching(folder);
        if (recursive && folder === "") break;
        for (const entry of readdirSync(onDisk(root, folder), { encoding, withFileTypes: true })) {
          const path = pathIn(folder, entry.name);
          if (!entry.isDirectory()) files.push(path);
          else if (isWatched(path)) folders.push(path);
        }
      } catch {
        // The folder has gone already, or the system has no watch left.
      }
    }
    return files;
  }

  enter("");
  return () => stopWatching("");
}

function pathIn(folder: string, name: Buffer): string {
  return (folder && `${folder}/`) + fromBytes(name).replaceAll(sep, "/");
}

/** A new folder can get the inode of one that was just removed. */
function identityOf(stat: Stat | undefined): string {
  return `${stat?.inode} ${stat?.createdAt}`;
}
