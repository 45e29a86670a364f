import { findLeftBehind, type LeftBehind } from "@codex-cc/git-snapshot/internal";
import { hasUnreviewedLines } from "@codex-cc/review-engine";
import type { Severity } from "@codex-cc/review-schema";
import { readReceipts } from "../receipts/index.ts";
import type { Observation } from "./observe.ts";
import type { Stop } from "./stop.ts";

/** The session's unreviewed commits that have left `HEAD` since the last stop. */
export async function findUnreviewedCommits(
  { home, workspace, signal }: Stop,
  { tracked, prepared: { plan }, state }: Observation,
  blockOn: Severity,
): Promise<LeftBehind[]> {
  if (!tracked) return [];
  const { root } = workspace;
  const settled = new Set(state.settled_commits);
  const commits = tracked.work.ownElsewhere.filter((id) => !settled.has(id));
  const { approvals, olderApprovals } = tracked.session;
  const receiptsOf = (path: string) => readReceipts(home, workspace, path).receipts;

  const unreviewed: LeftBehind[] = [];
  for (const left of await findLeftBehind(root, tracked.work, commits, { signal })) {
    const session = {
      ...tracked.session,
      included: left.included,
      reset: [],
      headTree: left.commit,
      // They are of the working tree, so here they can cover lines, but none can count as taken back.
      approvals: [],
      olderApprovals: [...olderApprovals, ...approvals.filter((each) => each.isThisSessions)],
    };
    const target = { kind: "commit", root, base: left.base, head: left.commit } as const;
    const here = { known: plan.earlier.known, workHere: plan.starts };
    if (await hasUnreviewedLines(target, { receiptsOf, blockOn, session }, here, signal))
      unreviewed.push(left);
  }
  return unreviewed;
}
