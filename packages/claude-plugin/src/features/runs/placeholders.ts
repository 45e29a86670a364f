// On Linux, Codex's sandbox protects a path that does not exist by putting a placeholder there: an
// empty folder at the names below, and an empty, read-only file at any other. They stay when Codex
// is interrupted or ends with a command running, and at times on a busy machine. A file would then
// pass for Codex's work, and a folder makes later runs warn about an untrusted configuration.
import { existsSync, lstatSync, rmdirSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { listAncestors } from "@codex-cc/codex-runner/internal";
import { discard } from "../../state/write.ts";
import { readWriters, type WriterContext } from "./writers.ts";

const FOLDER_NAMES = [".agents", ".aws", ".codex", ".git"];
const WRITE_PERMISSIONS = 0o222;

/** The placeholders that a run could leave if it may write to `folders`, but not to `protectedPaths`. */
export function predictPlaceholders(folders: string[], protectedPaths: string[]): string[] {
  const named = folders.flatMap((folder) => FOLDER_NAMES.map((name) => join(folder, name)));
  // If a protected path's folders are missing too, the placeholder takes the highest one's name.
  const paths = new Set([...named, ...protectedPaths.flatMap(listAncestors)]);
  return [...paths].filter((path) => !existsSync(path));
}

export function removePlaceholders(paths: string[]): void {
  for (const path of paths) {
    try {
      const stats = lstatSync(path);
      if (stats.isFile() && stats.size === 0 && !(stats.mode & WRITE_PERMISSIONS)) unlinkSync(path);
      else if (FOLDER_NAMES.includes(basename(path))) rmdirSync(path);
    } catch {
      // It was never made, or has somebody's files in it.
    }
  }
}

/** Removes the markers and placeholders of killed runs, unless a live run's sandbox may be using the same ones. */
export function tidyAfterKilledRuns(context: WriterContext, workspace: string): void {
  const writers = readWriters(context, workspace);
  if (writers.some(({ isAlive }) => isAlive)) return;
  for (const { writer, file } of writers) {
    removePlaceholders(writer.placeholders);
    discard(file);
  }
}
