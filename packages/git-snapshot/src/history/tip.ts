import { type GitOptions, withGit } from "../git/call.ts";
import { resolveName } from "../git/objects.ts";
import { gitText } from "../git/run.ts";
import { findCommit } from "./commit.ts";

export interface Tip {
  commit: string;
  /** Such as `topic` or `origin/topic`. `null` for a tag, an id or an expression. */
  branch: string | null;
}

/** Resolves any revision to a commit, or to null if it names none. */
export function resolveTip(
  root: string,
  rev: string,
  options: GitOptions = {},
): Promise<Tip | null> {
  return withGit(root, options, async (git) => {
    const commit = await findCommit(git, rev);
    if (commit === undefined) return null;
    const args = ["rev-parse", "--verify", "--symbolic-full-name", "--end-of-options", rev];
    const name = await gitText(git, args);
    return { commit, branch: /^refs\/(?:heads|remotes)\/(.+)$/.exec(name)?.[1] ?? null };
  });
}

export function hasObject(root: string, id: string, options: GitOptions = {}): Promise<boolean> {
  return withGit(
    root,
    options,
    async (git) => (await resolveName(git, `${id}^{object}`)) !== undefined,
  );
}
