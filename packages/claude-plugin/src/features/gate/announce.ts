import { join } from "node:path";
import type { Marked } from "./mark.ts";
import type { Stop } from "./stop.ts";

/**
 * How many files to say that Codex is reviewing. Only the hook that holds up the turn can leave a line
 * on the screen, and planning takes too long for it, so this goes by what has changed. Where that may be
 * a pull or another session's work, only the edit tools' files count. The review corrects the number.
 */
export function countFilesToAnnounce(
  { workspace, runningTasks }: Stop,
  { turns, seen, hasHeadMoved }: Marked,
  hasOtherSessions: boolean,
): number {
  // The review may be put off for one of our own commands.
  if (runningTasks.some(({ command }) => command.startsWith("codex-cc "))) return 0;
  const changed = new Set(
    seen.changes.flatMap(({ mark, paths }) => (mark > seen.queued && paths) || []),
  );
  if (!hasHeadMoved && !hasOtherSessions) return changed.size;
  const edited = new Set(turns.tools.edited);
  return [...changed].filter((path) => edited.has(join(workspace.root, path))).length;
}
