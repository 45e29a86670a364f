import { findRecentWork, isAncestor } from "@codex-cc/git-snapshot/internal/history";
import { listOtherWorktrees } from "@codex-cc/git-snapshot/internal/workspace";
import { asTyped } from "../../options/suggest-command.ts";
import { snapshotOptions } from "../../state/snapshots.ts";
import { count } from "../../text/count.ts";
import { printable } from "../../text/escape.ts";
import { pathList } from "../../text/lists.ts";
import { isLive, type ListedSession, listSessions } from "./sessions.ts";
import type { GatedSession } from "./stop.ts";

/** Names what was written in the repository's other worktrees during the turn. One in which another session had a turn is left to that. */
export async function nameWorkInWorktrees(
  gated: GatedSession,
  since: number,
  head: string | null | undefined,
): Promise<string[]> {
  const { home, session, workspace, signal } = gated;
  const wasAtWork = (other: ListedSession) =>
    isLive(gated, other) &&
    (other.seen?.is_in_turn || (other.turns?.unchecked_since?.time ?? 0) >= since);
  const lines: string[] = [];
  for (const root of listOtherWorktrees(workspace)) {
    if (listSessions(home, root, session).some(wasAtWork)) continue;
    // A worktree that Git cannot read is no reason to hold up this one.
    const work = await findRecentWork(root, since, snapshotOptions(home, signal)).catch(
      () => undefined,
    );
    if (!work) continue;
    const { commits, base, files } = work;
    const isMerged =
      !commits[0] || (head && (await isAncestor(root, commits[0], head, { signal })));
    const parts = [
      ...(isMerged ? [] : [count(commits.length, "commit")]),
      ...(files.length > 0 ? [`changes to ${pathList(files, 3)}`] : []),
    ];
    const from = !isMerged && base ? ` --base ${base.slice(0, 10)}` : "";
    if (parts.length > 0)
      lines.push(
        `Not reviewed, because it is in another worktree: ${parts.join(" and ")}. /codex:review --cwd ${asTyped(root)}${from} reviews it.`,
      );
  }
  return lines.map((line) => printable(line));
}
