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
  known: UnusualEntries | undefined,
): Promise<Scan> {
  const { root, headTree } = repository;
  // In a sparse checkout Git itself reveals the files that exist, so its listing follows the disk.
  const sparse = isEnabled(repository, "core.sparsecheckout", false);
  const [unusual, early] =
    known && !sparse
      ? [known]
      : await awaitAll([listUnusualEntries(index.open()), readStatus(index.open())]);

  const parents = new Map<string, Inspection>();
  const exists = (path: string) => inspect(root, path, parents).kind === "found";
  const present = sparse ? [] : unusual.skipWorktree.filter(exists);
  const removedGitlinks = unusual.gitlinks
    .map(({ path }) => path)
    .filter((path) => holdsLooseFiles(root, path));
  if (unusual.assumeUnchanged.length + present.length + removedGitlinks.length === 0) {
    return { status: early ?? (await readStatus(repository.git)), unusual, removedGitlinks };
  }

  const git = index.open();
  const removals = removedGitlinks.map((path) => ({ path, entry: null }));
  await updatePaths(git, ["--no-assume-unchanged"], unusual.assumeUnchanged);
  await updatePaths(git, ["--no-skip-worktree"], present);
  await editIndex(git, removals, headTree.length);
  return { status: await readStatus(git), unusual, removedGitlinks };
}

function holdsLooseFiles(root: string, path: string): boolean {
  if (holdsRepository(root, path) || !isDirectory(inspect(root, path))) return false;
  try {
    return readdirSync(onDisk(root, path)).length > 0;
  } catch {
    // Nothing in an unreadable folder can be revealed.
    return false;
  }
}
