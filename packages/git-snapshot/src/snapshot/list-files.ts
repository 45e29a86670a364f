import { type GitOptions, withGit } from "../git/call.ts";
import { emptyTree, EXECUTABLE, REGULAR, requireObjectId } from "../git/objects.ts";
import { openRepository } from "../git/repository.ts";
import { configure, gitText, runGit, splitRecords } from "../git/run.ts";
import { listTree } from "../git/trees.ts";

/** The regular files at the top of a tree, or if it has none there, those further down. */
export function listTopFiles(
  root: string,
  id: string,
  options: GitOptions = {},
): Promise<string[]> {
  return withGit(root, options, async (git) => {
    const list = async (...flags: string[]) =>
      (await listTree(git, [...flags, requireObjectId(id)])).flatMap(({ path, mode }) =>
        mode === REGULAR || mode === EXECUTABLE ? path : [],
      );
    const top = await list();
    return top.length > 0 ? top : list("-r");
  });
}

/** The paths in a tree that match one of `globs`, where `**` crosses folders. Submodules are not entered. */
export function listMatchingFiles(
  root: string,
  id: string,
  globs: string[],
  options: GitOptions,
): Promise<string[]> {
  return withGit(root, options, async (outer) => {
    const git = configure(outer, { GIT_LITERAL_PATHSPECS: "0", GIT_GLOB_PATHSPECS: "1" });
    const trees = [emptyTree(id.length), requireObjectId(id)];
    const args = ["diff-tree", "-r", "-z", "--name-only", ...trees, "--", ...globs];
    return splitRecords((await runGit(git, args)).stdout);
  });
}

/**
 * Lists the paths that a snapshot holds and `git diff` does not show. An embedded repository is one
 * entry, ending in `/`, and submodules are not entered.
 */
export function listUntracked(root: string, options: GitOptions = {}): Promise<string[]> {
  return withGit(root, options, async (outer) => {
    const { git } = await openRepository(outer);
    const { stdout } = await runGit(git, ["ls-files", "-z", "--others", "--exclude-standard"]);
    return splitRecords(stdout);
  });
}

/**
 * The low 32 bits of each tracked file's inode when Git last looked, which tell a renamed file from
 * a new one whatever it now holds. Submodules are not entered, and on Windows Git records none.
 */
export function listInodes(root: string, options: GitOptions = {}): Promise<Map<string, number>> {
  return withGit(root, options, async (outer) => {
    const { git } = await openRepository(outer);
    const listing = await gitText(git, ["ls-files", "-z", "--debug", "--sparse"]);
    const entry = /([^\0]+)\0(?:.*\n){2}.*\tino: (\d+)\n(?:.*\n){2}/gy;
    const inodes = new Map<string, number>();
    for (const [, path = "", inode] of `${listing}\n`.matchAll(entry))
      if (inode !== "0") inodes.set(path, Number(inode));
    return inodes;
  });
}
