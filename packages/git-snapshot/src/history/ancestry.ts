import { type GitOptions, withGit } from "../git/call.ts";
import { requireObjectId } from "../git/objects.ts";
import { gitText } from "../git/run.ts";
import { findCommit } from "./commit.ts";

/** Whether the commit `older` is `newer` or lies behind it. A tree, or a pruned commit, is behind nothing. */
export function isAncestor(
  root: string,
  older: string,
  newer: string,
  options: GitOptions = {},
): Promise<boolean> {
  return withGit(root, options, async (git) => {
    const ids = [older, newer].map(requireObjectId);
    for (const id of ids) if ((await findCommit(git, id)) !== id) return false;
    return (await gitText(git, ["merge-base", ...ids], { allowedExitCode: 1 })) === older;
  });
}
