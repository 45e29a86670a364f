import { type GitOptions, withGit } from "../git/call.ts";
import { openRepository } from "../git/repository.ts";
import { runGit, splitRecords } from "../git/run.ts";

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
