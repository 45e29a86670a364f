// The session's commits that have left `HEAD` before any review covered them.
import {
  findLeftBehind,
  type LeftBehind,
  type OwnWork,
} from "@codex-cc/git-snapshot/internal/history";
import { listFileChanges } from "@codex-cc/git-snapshot/internal/snapshots";
import { followInTarget } from "../findings/history.ts";
import type { Ownership } from "../ledger/facts.ts";
import { findFilesToReview } from "../ledger/find.ts";
import type { PlannedReview, Services } from "../review.ts";
import type { GateState } from "./state.ts";

/** What a commit shares with the work that is checked out, as after a squash, is that work's to answer for. */
export async function findUnreviewedCommits(
  work: OwnWork,
  { plan, followed }: PlannedReview,
  { ownership, state }: { ownership: Ownership; state: GateState },
  services: Services,
): Promise<(LeftBehind & { versions: string[] })[]> {
  const { target: here, policy: terms } = plan;
  if (!("head" in here)) return [];
  const { root } = here;
  const { signal } = services;
  const commits = work.ownElsewhere.filter((id) => !state.settled_commits.includes(id));
  const trusted = [...(ownership.trusted ?? []), { from: here.base, to: here.head }];
  const unreviewed = [];
  for (const left of await findLeftBehind(root, work, commits, { signal })) {
    const target = { kind: "commit", root, base: left.base, head: left.commit } as const;
    const sources = {
      diff: await listFileChanges(root, target.base, target.head, { signal }),
      history: await followInTarget(followed, target, signal, true),
      passed: [],
      terms,
      // A commit that was blocked has been reviewed.
      ownership: {
        included: left.included,
        trusted,
        waived: new Set(plan.earlier.known.map(({ id }) => id)),
      },
    };
    const files = await findFilesToReview(target, sources, services);
    const uncovered = files.filter(({ diffs }) => diffs.length > 0);
    if (uncovered[0])
      unreviewed.push({ ...left, versions: uncovered.flatMap(({ to }) => to ?? []) });
  }
  return unreviewed;
}
