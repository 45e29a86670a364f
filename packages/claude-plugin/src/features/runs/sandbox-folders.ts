// While a command runs, Codex's sandbox puts empty folders at these names to protect them. When it
// is interrupted they stay, and later runs warn about an untrusted project configuration.
import { existsSync, rmdirSync } from "node:fs";
import { join } from "node:path";
import { readWriters, type WriterContext } from "./writers.ts";

const NAMES = [".agents", ".aws", ".codex", ".git"];

/** The empty folders that a run could leave if it may write to `folders`. */
export function predictSandboxFolders(folders: string[]): string[] {
  return folders
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .filter((path) => !existsSync(path));
}

export function removeSandboxFolders(paths: string[]): void {
  for (const path of paths) {
    try {
      rmdirSync(path);
    } catch {
      // It was never made, or has somebody's files in it.
    }
  }
}

/** Removes the markers and empty folders of killed runs, unless a live run's sandbox may be using the same folders. */
export function tidyAfterKilledRuns(context: WriterContext, workspace: string): void {
  const writers = readWriters(context, workspace);
  if (writers.some(({ isAlive }) => isAlive)) return;
  for (const { writer, remove } of writers) {
    removeSandboxFolders(writer.placeholders);
    remove();
  }
}
