import { type GitOptions, withGit } from "../git/call.ts";
import { requireObjectId } from "../git/objects.ts";
import { gitText, joinRecords } from "../git/run.ts";

/** The messages of the commits, in their order. */
export function readMessages(
  root: string,
  commits: string[],
  options: GitOptions,
): Promise<string[]> {
  return withGit(root, options, async (git) => {
    if (commits.length === 0) return [];
    const format = ["--encoding=UTF-8", "--format=%x00%B%x00"];
    const input = joinRecords(commits.map(requireObjectId), "\n");
    const text = await gitText(git, ["rev-list", "--no-walk=unsorted", ...format, "--stdin"], {
      input,
    });
    // Git puts a line of its own before each.
    return text.split("\0").filter((_, at) => at % 2 === 1);
  });
}
