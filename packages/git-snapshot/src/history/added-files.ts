import { hasCode } from "../errors.ts";
import { type GitOptions, withGit } from "../git/call.ts";
import { requireObjectId } from "../git/objects.ts";
import { gitText, joinRecords } from "../git/run.ts";

export interface AddedFile {
  path: string;
  commit: string;
}

/** The commits that `tip` has and `base`, which may be the empty tree, lacks. */
export function listCommits(
  root: string,
  { base, tip }: { base: string; tip: string },
  options: GitOptions,
): Promise<string[]> {
  return withGit(root, options, async (git) => {
    const args = ["rev-list", requireObjectId(tip), `^${requireObjectId(base)}`, "--"];
    return base === tip ? [] : ((await gitText(git, args)).match(/\w+/g) ?? []);
  });
}

/** The regular files that each commit adds, even if a later one removes them. A merge adds what no parent has. */
export function listAddedFiles(
  root: string,
  commits: string[],
  options: GitOptions,
): Promise<AddedFile[]> {
  return withGit(root, options, async (git) => {
    if (commits.length === 0) return [];
    const flags = [
      "--stdin",
      "-r",
      "-z",
      "--raw",
      "-c",
      "--root",
      "--no-renames",
      "--diff-filter=A",
    ];
    const input = joinRecords(commits.map(requireObjectId), "\n");
    const text = await gitText(git, ["diff-tree", ...flags], { input }).catch((error: unknown) => {
      // A clone without trees has only those of the commits that were checked out or compared.
      if (hasCode(error, "missing-object")) return "";
      throw error;
    });
    const added: AddedFile[] = [];
    let commit = "";
    for (const [, id, modes = "", path = ""] of text.matchAll(/(\w+)\0|(:[^\0]+)\0([^\0]+)\0/g)) {
      commit = id ?? commit;
      if (/ 100\d{3} /.test(modes)) added.push({ path, commit });
    }
    return added;
  });
}
