// What the user should hear at a stop, whatever its result.
import type { LeftBehind } from "@codex-cc/git-snapshot/internal/history";
import { emptyTree } from "@codex-cc/git-snapshot/internal/snapshots";
import type { Workspace } from "@codex-cc/git-snapshot/internal/workspace";
import type { StopOutcome } from "@codex-cc/review-engine";
import { oneLine } from "../../text/clip.ts";
import { count } from "../../text/count.ts";
import { shortList } from "../../text/lists.ts";
import type { StopJob } from "./stop.ts";

const MAX_LISTED_IDS = 10;
const MAX_LISTED_COMMITS = 5;

export function listNotes({
  handedOver,
  inherited,
  leftBehind,
  openOutsideWork,
}: StopOutcome): string[] {
  const naming = (ids: string[], say: (listed: string) => string) =>
    ids.length > 0 ? [say(shortList(ids, MAX_LISTED_IDS).join(", "))] : [];
  return [
    ...naming(
      handedOver,
      (ids) =>
        `Codex's findings on this change still stand, and no longer block: ${ids}. See /codex:findings, or /codex:dismiss one that is wrong.`,
    ),
    ...naming(
      inherited,
      (ids) =>
        `Codex's findings on an earlier session's work are still open: ${ids}. See /codex:findings.`,
    ),
    ...shortList(leftBehind.map(nameUnreviewedCommit), MAX_LISTED_COMMITS),
    ...naming(
      openOutsideWork,
      (ids) =>
        `Codex's findings are still open, on work that is no longer checked out, or is now ignored or skipped: ${ids}. /codex:findings --all lists them.`,
    ),
  ];
}

export function explainNoSnapshot({ inGit }: Workspace, { snapshotProblem }: StopJob): string[] {
  if (!inGit)
    return [
      "This is not a Git repository, so on every stop Codex reviews what Claude's last message describes.",
    ];
  return snapshotProblem
    ? [`There is no snapshot, so Codex reviews the working tree on every stop. ${snapshotProblem}`]
    : [];
}

function nameUnreviewedCommit({ commit, subject, ref, older, base }: LeftBehind): string {
  const id = commit.slice(0, 10);
  const name = `commit ${id} (${oneLine(subject, 80)})${ref ? ` on ${oneLine(ref, 80)}` : ""}`;
  const how = explainHowToReview(id, base, older);
  return `Not reviewed, because it is no longer checked out: ${name}${older > 0 ? `, with ${count(older, "commit")} before it` : ""}. ${how}`;
}

function explainHowToReview(id: string, base: string, older: number): string {
  if (older === 0) return `/codex:review --commit ${id} reviews it.`;
  return base === emptyTree(base.length)
    ? "The gate reviews them once they are checked out again."
    : `/codex:review --base ${base.slice(0, 10)} --head ${id} reviews them.`;
}
