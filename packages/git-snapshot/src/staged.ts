import { dirname, resolve } from "node:path";
import { withTemporaryPaths } from "./disk/temporary.ts";
import { type GitOptions, withGit } from "./git/call.ts";
import { GITLINK, requireObjectId } from "./git/objects.ts";
import { parseRawDiff, RAW_DIFF_FLAGS } from "./git/raw-diff.ts";
import { openRepository } from "./git/repository.ts";
import { gitText, runGit } from "./git/run.ts";
import { privateIndexOf } from "./snapshot/private-index.ts";
import { findVersionsInTree } from "./snapshot/read-many.ts";
import { versionOf } from "./versions/version.ts";
import { realPath } from "./workspace.ts";

export type Staged = { kind: "tree"; tree: string } | { kind: "conflicts"; paths: string[] };

/** Stores what `git commit` would, as a tree. The index itself is not written. */
export function storeStagedTree(root: string, options: GitOptions = {}): Promise<Staged> {
  return withGit(root, options, async (outer) => {
    const repository = await openRepository(outer);
    const indexFile = chooseIndexFile(repository, (options.env ?? process.env).GIT_INDEX_FILE);
    return withTemporaryPaths(async (temporaryPath): Promise<Staged> => {
      const git = privateIndexOf({ ...repository, indexFile }, temporaryPath).open();
      const unmerged = await gitText(git, ["ls-files", "-z", "--unmerged"]);
      const paths = [...new Set(unmerged.match(/(?<=\t)[^\0]+/g))];
      if (paths.length > 0) return { kind: "conflicts", paths };
      // A partial clone lacks the blobs outside its sparse checkout.
      return { kind: "tree", tree: await gitText(git, ["write-tree", "--missing-ok"]) };
    });
  });
}

/** The paths whose staged content is neither that in `head`, a commit or a tree, nor that in the snapshot `tree`. */
export function listOnlyStaged(
  root: string,
  { head, tree }: { head: string; tree: string },
  options: GitOptions = {},
): Promise<string[]> {
  return withGit(root, options, async (git) => {
    // Neither a file that is only intended to be added, nor a conflict, has staged content.
    const flags = [...RAW_DIFF_FLAGS, "--ita-invisible-in-index", "--diff-filter=u"];
    const args = ["diff-index", "--cached", ...flags, requireObjectId(head), "--"];
    // A submodule with uncommitted edits differs from any staged commit, and that hides nothing.
    const staged = parseRawDiff((await runGit(git, args)).stdout, git).filter(
      ({ after }) => tree === head || after?.mode !== GITLINK,
    );
    const paths = staged.map(({ path }) => path);
    if (paths.length === 0) return [];
    const working = await findVersionsInTree(root, tree, paths, options);
    return staged.flatMap(({ path, after }) =>
      (working.get(path) ?? null) === versionOf(after) ? [] : path,
    );
  });
}

/** For `git commit --all` or `git commit <path>`, Git gives its hooks another index, beside the usual one. */
function chooseIndexFile(
  { root, indexFile }: { root: string; indexFile: string },
  named: string | undefined,
): string {
  const file = named && resolve(root, named);
  return file && realPath(dirname(file)) === realPath(dirname(indexFile)) ? file : indexFile;
}
