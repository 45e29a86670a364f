// While a command runs, Codex's sandbox puts empty folders at these names to protect them. When it
// is interrupted they stay, and later runs warn about an untrusted project configuration.
import { existsSync, rmdirSync } from "node:fs";
import { join } from "node:path";
import { readWriters } from "../store/writers.ts";

const NAMES = [".agents", ".aws", ".codex", ".git"];

/** Where a run that may write to `folders` could leave one. */
export function possiblePlaceholders(folders: string[]): string[] {
  return folders
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .filter((path) => !existsSync(path));
}

export function removePlaceholders(paths: string[]): void {
  for (const path of paths) {
    try {
      rmdirSync(path);
    } catch {
      // It was never made, or has somebody's files in it.
    }
  }
}

/** Tidies up after runs that were killed, unless a live run's sandbox may be using the same folders. */
export function tidyAfterKilledRuns(home: string, workspace: string): void {
  const writers = readWriters(home, workspace);
  if (writers.some(({ isAlive }) => isAlive)) return;
  for (const { writer, remove } of writers) {
    removePlaceholders(writer.placeholders);
    remove();
  }
}
