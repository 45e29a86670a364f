import { hasCode } from "../errors.ts";
import { type GitOptions, withGit } from "../git/call.ts";
import { requireObjectId } from "../git/objects.ts";
import { gitText, joinRecords } from "../git/run.ts";

interface AddedFile {
  path: string;
  /** Set if the commit only moved it here. */
  from: string | undefined;
}

/** The commits that `tip` has and `base`, which may be the empty tree, lacks. With `path`, only those that change it. */
export function listCommits(
  root: string,
  { base, tip, path, limit = -1 }: { base: string; tip: string; path?: string; limit?: number },
  options: GitOptions,
): Promise<string[]> {
  return withGit(root, options, async (git) => {
    const range = [requireObjectId(tip), `^${requireObjectId(base)}`];
    const flags = ["--full-history", "--ignore-missing", `--max-count=${limit}`];
    const args = ["rev-list", ...flags, ...range, "--"];
    if (path) args.push(path);
    return base === tip ? [] : ((await gitText(git, args)).match(/\w+/g) ?? []);
  });
}

/** The regular files that the commits add, even if a later one removes them. A merge adds what no parent has. */
export function listAddedFiles(
  root: string,
  commits: string[],
  options: GitOptions,
): Promise<AddedFile[]> {
  return withGit(root, options, async (git) => {
    if (commits.length === 0) return [];
    const format = ["--no-commit-id", "-z", "--raw"];
    const flags = ["--stdin", "-r", "-c", "--root", "-M100%", "--diff-filter=AR", ...format];
    const input = joinRecords(commits.map(requireObjectId), "\n");
    const text = await gitText(git, ["diff-tree", ...flags], { input }).catch((error: unknown) => {
      // A clone without trees has only those of the commits that were checked out or compared.
      if (hasCode(error, "missing-object")) return "";
      throw error;
    });
    const records = text.matchAll(/(:[^\0]+?)(?:R100\0([^\0]+))?\0([^\0]+)\0/g);
    return [...records].flatMap(([, modes = "", from, path = ""]) =>
      / 100\d{3} /.test(modes) ? { path, from } : [],
    );
  });
}
