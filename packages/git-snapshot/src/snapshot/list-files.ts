import { type GitOptions, withGit } from "../git/call.ts";
import { EXECUTABLE, REGULAR, requireObjectId } from "../git/objects.ts";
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
