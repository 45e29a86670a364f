import { type RunChange, showPath } from "@codex-cc/git-snapshot/internal";
import { clip } from "../../text/clip.ts";
import { shortList } from "../../text/lists.ts";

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
