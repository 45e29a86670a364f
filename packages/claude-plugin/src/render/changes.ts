import type { RunChange } from "../store/runs.ts";
import { asTyped, clip, shortList, showPath } from "./text.ts";

const MAX_LISTED = 30;

/** A list short enough for Claude to read. */
export function listChanges(changes: Pick<RunChange, "path" | "status">[]): string {
  return listFiles(changes.map(({ path, status }) => `${status.padEnd(8)} ${showPath(path)}`));
}

export function listFiles(lines: string[]): string {
  return shortList(lines, MAX_LISTED, " (--json lists all)")
    .map((line) => `- ${clip(line, 250)}`)
    .join("\n");
}

/** The option, with its leading space, that a suggested command needs when typed in another workspace. */
export function cwdOption(directory: string, isElsewhere: boolean): string {
  return isElsewhere ? ` --cwd ${asTyped(directory)}` : "";
}
