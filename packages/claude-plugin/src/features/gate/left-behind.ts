import { findLeftBehind, type LeftBehind } from "@codex-cc/git-snapshot/internal/history";
import { hasUnreviewedLines } from "@codex-cc/review-engine";
import { readReceipts } from "../receipts/index.ts";
import type { Observation } from "./observe.ts";
import type { Stop } from "./stop.ts";

/** The session's unreviewed commits that have left `HEAD` since the last stop. */
export async function findUnreviewedCommits(
  { home, workspace, signal }: Stop,
  { tracked, prepared: { plan }, state, config }: Observation,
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
    const past = {
      receiptsOf,
      session,
      blockOn: config.settings.block_on,
      rules: plan.policy.rules,
    };
    if (await hasUnreviewedLines(target, past, here, signal)) unreviewed.push(left);
  }
  return unreviewed;
}
