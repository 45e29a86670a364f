import { type GitOptions, withGit } from "../git/call.ts";
import { requireObjectId } from "../git/objects.ts";
import type { Git } from "../git/run.ts";
import { findCommit } from "./commit.ts";
import { queryHistory } from "./query.ts";

/** Whether the commit `older` is `newer` or lies behind it. A tree, or a pruned commit, is behind nothing. */
export function isAncestor(
  root: string,
  older: string,
  newer: string,
  options: GitOptions = {},
): Promise<boolean> {
  return withGit(root, options, async (git) => {
    for (const id of [older, newer].map(requireObjectId))
      if ((await findCommit(git, id)) !== id) return false;
    return (await findMergeBase(git, older, newer)) === older;
  });
}

/** Empty if the two share no commit. */
export function findMergeBase(git: Git, a: string, b: string): Promise<string> {
  return queryHistory(git, ["merge-base", a, b], { allowedExitCode: 1 });
}
