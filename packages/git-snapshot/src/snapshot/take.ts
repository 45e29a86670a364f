import { withTemporaryPaths } from "../disk/temporary.ts";
import { GitSnapshotError, hasCode, toUnavailable, type Unavailable } from "../errors.ts";
import { type GitOptions, withGit } from "../git/call.ts";
import { openRepository } from "../git/repository.ts";
import type { Git } from "../git/run.ts";
import { ATTEMPTS } from "../limits.ts";
import { Budget, type Limits } from "./budget.ts";
import { captureRepository } from "./capture.ts";

export interface SnapshotOptions extends GitOptions, Partial<Limits> {
  /** Makes later snapshots cheaper. Many repositories and processes can share one. */
  cacheDir?: string;
}

export interface Snapshot {
  kind: "tree";
  /** The id of a tree that holds the working files. Equal content gives an equal id. */
  tree: string;
  root: string;
  /** The commit at HEAD, or null before the first one. */
  head: string | null;
  /** That commit's tree, or the empty tree. It equals `tree` when nothing is uncommitted. */
  headTree: string;
  /** What could not be seen or stored. */
  warnings: string[];
}

/** Records the working tree around `cwd` as a Git tree. It only adds unreferenced objects. */
export function takeSnapshot(
  cwd: string,
  options: SnapshotOptions = {},
): Promise<Snapshot | Unavailable> {
  return withGit(cwd, options, async (git) => {
    for (let attempt = 1; ; attempt++) {
      try {
        return await attemptSnapshot(git, options);
      } catch (error) {
        // Git fails when a file vanishes or shrinks just as it is being read.
        if (attempt === ATTEMPTS || !hasCode(error, "git-failed")) throw error;
      }
    }
  }).catch(toUnavailable);
}

/** Like `takeSnapshot`, for callers that cannot go on without one. */
export async function takeSnapshotOrThrow(
  cwd: string,
  options: SnapshotOptions,
): Promise<Snapshot> {
  const result = await takeSnapshot(cwd, options);
  if (result.kind === "unavailable") throw new GitSnapshotError(result.reason, result.message);
  return result;
}

async function attemptSnapshot(git: Git, options: SnapshotOptions): Promise<Snapshot> {
  const { cacheDir } = options;
  const repository = await openRepository(git);
  const { tree, warnings } = await withTemporaryPaths((temporaryPath) =>
    captureRepository(repository, { temporaryPath, cacheDir, budget: new Budget(options) }),
  );
  const { root, head, headTree } = repository;
  return { kind: "tree", tree, root, head, headTree, warnings };
}
