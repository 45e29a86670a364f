import { mapBounded } from "../concurrency.ts";
import { type GitOptions, withGit } from "../git/call.ts";
import { gitText } from "../git/run.ts";
import { findOthersWork, type OthersWork } from "./others.ts";
import type { OwnWork } from "./read.ts";
import type { Move } from "./reflog.ts";

/** The newest commit of a line of own work that is no longer under `HEAD`. */
export interface LeftBehind extends OthersWork {
  commit: string;
  subject: string;
  /** A branch or a tag that has it, if any does. */
  ref: string | null;
  /** How many of the commits that were asked about lie under it. */
  older: number;
}

/**
 * Of some own commits, finds those that a checkout has left or a ref still holds. The ones that were
 * only amended, rebased or reset away are no longer part of anything.
 */
export function findLeftBehind(
  root: string,
  work: OwnWork,
  commits: string[],
  options: GitOptions = {},
): Promise<LeftBehind[]> {
  return withGit(root, options, async (git) => {
    const found: LeftBehind[] = [];
    const described = await mapBounded(commits, async (commit) => {
      const flags = [`--contains=${commit}`, "--count=1", "--format=%(refname:short)"];
      const refs = ["refs/heads", "refs/remotes", "refs/tags"];
      return { commit, ref: (await gitText(git, ["for-each-ref", ...flags, ...refs])) || null };
    });
    const kept = described.filter(({ commit, ref }) => ref || isLeftByCheckout(commit, work.moves));
    const notTips = work.graph.under(kept.flatMap(({ commit }) => work.graph.parentsOf(commit)));
    for (const { commit, ref } of kept.filter((each) => !notTips.has(each.commit))) {
      const under = work.graph.under(work.graph.parentsOf(commit));
      found.push({
        commit,
        subject: await gitText(git, [
          "rev-list",
          "-1",
          "--no-commit-header",
          "--format=%s",
          commit,
        ]),
        ref,
        older: commits.filter((id) => under.has(id)).length,
        ...(await findOthersWork(git, work, commit)),
      });
    }
    return found;
  });
}

function isLeftByCheckout(commit: string, moves: Move[]): boolean {
  return moves.find(({ from }) => from === commit)?.action === "checkout";
}
