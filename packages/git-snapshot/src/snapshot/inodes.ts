import { type GitOptions, withGit } from "../git/call.ts";
import { openRepository } from "../git/repository.ts";
import { gitText } from "../git/run.ts";

const ENTRY = /([^\0]+)\0(?:.*\n){2}.*\tino: (\d+)\n(?:.*\n){2}/gy;

/**
 * The low 32 bits of each tracked file's inode when Git last looked, which tell a renamed file from
 * a new one whatever it now holds. Submodules are not entered, and on Windows Git records none.
 */
export function listInodes(root: string, options: GitOptions = {}): Promise<Map<string, number>> {
  return withGit(root, options, async (outer) => {
    const { git } = await openRepository(outer);
    const listing = await gitText(git, ["ls-files", "-z", "--debug", "--sparse"]);
    const inodes = new Map<string, number>();
    for (const [, path = "", inode] of `${listing}\n`.matchAll(ENTRY))
      if (inode !== "0") inodes.set(path, Number(inode));
    return inodes;
  });
}
