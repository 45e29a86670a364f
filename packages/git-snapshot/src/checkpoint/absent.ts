// A snapshot holds a skip-worktree file whether or not it is on the disk. Two snapshots therefore
// miss it when a run deletes such a file, and call it modified when a run creates one.
import { compareTrees } from "../compare/changes.ts";
import type { Change } from "../compare/diff.ts";
import { inspect, isDirectory } from "../disk/inspect.ts";
import { type GitOptions, withGit } from "../git/call.ts";
import { emptyTree, GITLINK } from "../git/objects.ts";
import { byPath } from "../paths.ts";
import { isListed, listBlindSpots } from "../snapshot/blind-spots.ts";
import type { Checkpoint } from "./types.ts";

/** A change between two snapshots, as far as a checkpoint looks at it. */
export type TreeChange = Pick<Change, "path" | "status" | "after" | "beforeId" | "afterId">;

/** Corrects the changes since the checkpoint for the files that were absent then, or are now. */
export async function correctForAbsentFiles(
  { root, snapshot, absent }: Checkpoint,
  changes: TreeChange[],
  options: GitOptions,
): Promise<TreeChange[]> {
  if (!absent) return changes;
  const [before, now] = [new Set(absent), new Set((await listBlindSpots(root, options)).absent)];
  const corrected = new Map(changes.map((change) => [change.path, change]));
  const isSame = before.size === now.size && absent.every((entry) => now.has(entry));
  for (const { path, id } of isSame ? [] : await listFiles(root, snapshot, options)) {
    if (corrected.has(path) || isListed(before, path) === isListed(now, path)) continue;
    corrected.set(path, { path, status: "modified", after: "file", beforeId: id, afterId: id });
  }
  return [...corrected.values()].sort(byPath).flatMap((change): TreeChange[] => {
    const [wasAbsent, isAbsent] = [isListed(before, change.path), isListed(now, change.path)];
    if (!wasAbsent && !isAbsent) return [change];
    const seen = inspect(root, change.path);
    const exists = seen.kind === "found" && !isDirectory(seen);
    if (wasAbsent) return exists ? [{ ...change, status: "added", beforeId: null }] : [];
    if (change.status === "added") return [];
    return [{ ...change, status: "deleted", after: null, afterId: null }];
  });
}

function listFiles(
  root: string,
  tree: string,
  options: GitOptions,
): Promise<{ path: string; id: string }[]> {
  return withGit(root, options, async (git) =>
    (await compareTrees(git, emptyTree(tree.length), tree)).flatMap(({ path, after }) =>
      after && after.mode !== GITLINK ? { path, id: after.id } : [],
    ),
  );
}
