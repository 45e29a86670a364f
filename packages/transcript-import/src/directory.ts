import { stat } from "node:fs/promises";
import { TranscriptError } from "./error.ts";

/** Codex skips a conversation whose directory is gone, and gives no reason. */
export async function requireConversationDirectory(cwd: string): Promise<void> {
  if (await isDirectory(cwd)) return;
  throw new TranscriptError(
    "directory-missing",
    `The conversation was held in ${cwd}, which no longer exists. Codex needs that directory: create it again, then retry.`,
  );
}

export function isDirectory(path: string): Promise<boolean> {
  return stat(path).then(
    (stats) => stats.isDirectory(),
    () => false,
  );
}
