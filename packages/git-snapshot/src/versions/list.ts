import { compareTrees } from "../compare/changes.ts";
import { mapBounded } from "../concurrency.ts";
import { hasCode } from "../errors.ts";
import { type GitOptions, withGit } from "../git/call.ts";
import { requireObjectId } from "../git/objects.ts";
import { type VersionChange, versionOf } from "./version.ts";

/** Lists the files that each range changes. A range whose trees Git no longer has changes none. */
export function listVersionChanges(
  root: string,
  ranges: { from: string; to: string }[],
  options: GitOptions = {},
): Promise<(VersionChange & { isInSubmodule: boolean })[]> {
  return withGit(root, options, async (git) => {
    const lists = await mapBounded(ranges, ({ from, to }) =>
      compareTrees(git, requireObjectId(from), requireObjectId(to)).catch((error: unknown) => {
        if (hasCode(error, "missing-object")) return [];
        throw error;
      }),
    );
    return lists.flat().map(({ path, before, after, submodule }) => ({
      path,
      from: versionOf(before),
      to: versionOf(after),
      isInSubmodule: submodule !== null,
    }));
  });
}
