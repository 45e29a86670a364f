import { type GitOptions, withGit } from "../git/call.ts";
import { requireObjectId } from "../git/objects.ts";
import { type Git, gitText } from "../git/run.ts";
import { findCommit } from "./commit.ts";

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

/** Empty if the two share no commit. The Stop hook asks this, and cannot afford to load simple-git. */
export function findMergeBase(git: Git, a: string, b: string): Promise<string> {
  return gitText(git, ["merge-base", a, b], { allowedExitCode: 1 });
}
