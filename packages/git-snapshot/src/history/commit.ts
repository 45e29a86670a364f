import { GitSnapshotError } from "../errors.ts";
import { type GitOptions, withGit } from "../git/call.ts";
import { emptyTree, resolveName } from "../git/objects.ts";
import { type Git, gitText } from "../git/run.ts";

export interface Commit {
  commit: string;
  /** The first parent. */
  parent: string | null;
  tree: string;
  /** The empty tree for a root commit. */
  parentTree: string;
}

/** Resolves any revision to a commit, or to null if it names none. */
export function resolveCommit(
  root: string,
  rev: string,
  options: GitOptions = {},
): Promise<Commit | null> {
  return withGit(root, options, async (git) => {
    const commit = await findCommit(git, rev);
    if (commit === undefined) return null;
    // The object itself names its parent even where a shallow clone makes Git deny it.
    const text = await gitText(git, ["cat-file", "commit", commit]);
    const [, tree = "", parent] = /^tree (\w+)\n(?:parent (\w+)\n)?/.exec(text) ?? [];
    if (parent === undefined)
      return { commit, parent: null, tree, parentTree: emptyTree(tree.length) };

    const parentTree = await resolveName(git, `${parent}^{tree}`);
    if (parentTree !== undefined) return { commit, parent, tree, parentTree };
    throw new GitSnapshotError(
      "missing-object",
      `This clone does not have the parent of ${commit}. Run "git fetch --deepen=1".`,
    );
  });
}

export async function findCommit(git: Git, rev: string): Promise<string | undefined> {
  // In two steps, because a suffix would become part of a revision like ":/message".
  const id = await resolveName(git, rev);
  return id && resolveName(git, `${id}^{commit}`);
}
