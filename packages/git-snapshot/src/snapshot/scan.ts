import { readdirSync } from "node:fs";
import { awaitAll } from "../concurrency.ts";
import { inspect, type Inspection, isDirectory, onDisk } from "../disk/inspect.ts";
import { holdsRepository } from "../git/nested.ts";
import { isEnabled, type Repository } from "../git/repository.ts";
import { editIndex, listUnusualEntries, type UnusualEntries, updatePaths } from "./index-file.ts";
import type { PrivateIndex } from "./private-index.ts";
import { readStatus, type Status } from "./status.ts";

export interface Scan {
  status: Status;
  unusual: UnusualEntries;
  /** Gitlinks that were taken out of the index, to reveal files that lie in their folders. */
  removedGitlinks: string[];
}

/**
 * Lists what differs from the index. `git status` passes over files marked assume-unchanged or
 * skip-worktree, and files in an empty submodule's folder, so a copy of the index has those undone.
 */
export async function scanWorkingTree(
  repository: Repository,
  index: PrivateIndex,
  cached: UnusualEntries | undefined,
): Promise<Scan> {
  const { root, headTree } = repository;
  // In a sparse checkout Git clears skip-worktree for the files that exist, so a cached list may be stale.
  const sparse = isEnabled(repository, "core.sparsecheckout", false);
  const [unusual, status] =
    cached && !sparse
      ? [cached]
      : await awaitAll([listUnusualEntries(index.open()), readStatus(index.open())]);

  const parents = new Map<string, Inspection>();
  const exists = (path: string) => inspect(root, path, parents).kind === "found";
  const present = sparse ? [] : unusual.skipWorktree.filter(exists);
  const removedGitlinks = unusual.gitlinks
    .map(({ path }) => path)
    .filter((path) => hasFilesButNoRepository(root, path));
  if (unusual.assumeUnchanged.length + present.length + removedGitlinks.length === 0) {
    return { status: status ?? (await readStatus(repository.git)), unusual, removedGitlinks };
  }

  const git = index.open();
  const removals = removedGitlinks.map((path) => ({ path, entry: null }));
  await updatePaths(git, ["--no-assume-unchanged"], unusual.assumeUnchanged);
  await updatePaths(git, ["--no-skip-worktree"], present);
  await editIndex(git, removals, headTree.length);
  return { status: await readStatus(git), unusual, removedGitlinks };
}

function hasFilesButNoRepository(root: string, path: string): boolean {
  if (holdsRepository(root, path) || !isDirectory(inspect(root, path))) return false;
  try {
    return readdirSync(onDisk(root, path)).length > 0;
  } catch {
    // Git could not list an unreadable folder either.
    return false;
  }
}
