import { stat } from "node:fs/promises";
import { TranscriptError } from "./error.ts";
import type { Scan } from "./scan.ts";

/** The worktree that the session is in, or else where it started. */
export async function findConversationDirectory({
  cwd,
  worktree,
}: Scan): Promise<{ cwd: string | undefined; warnings: string[] }> {
  if (!worktree) return { cwd, warnings: [] };
  const { path, origin = cwd, isLeft } = worktree;
  // A session can start inside its worktree.
  const outside = cwd === path ? origin : cwd;
  if (isLeft) return { cwd: outside, warnings: [] };
  if (await isDirectory(path)) return { cwd: path, warnings: [] };
  const warning = `The session's worktree ${path} no longer exists, so Codex continues in ${outside}.`;
  return { cwd: outside, warnings: [warning] };
}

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
