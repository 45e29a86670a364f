import { awaitAll } from "../concurrency.ts";
import { toUnavailable, type Unavailable } from "../errors.ts";
import { type GitOptions, withGit } from "../git/call.ts";
import { locateRepository } from "../git/repository.ts";
import { type Git, gitText } from "../git/run.ts";
import { assertSupportedVersion } from "../git/version.ts";

export interface FoundRepository {
  kind: "repository";
  /** The real path of the working tree. */
  root: string;
  /** Null before the first commit. */
  head: string | null;
  /** Null when HEAD is detached. */
  branch: string | null;
}

/** Finds the innermost working tree around `cwd`. */
export function findRepository(
  cwd: string,
  options: GitOptions = {},
): Promise<FoundRepository | Unavailable> {
  return withGit(cwd, options, async (git): Promise<FoundRepository> => {
    const [{ root, head }, branch] = await awaitAll([
      locateRepository(git),
      readBranch(git),
      assertSupportedVersion(git),
    ]);
    return { kind: "repository", root, head, branch };
  }).catch(toUnavailable);
}

/** For a caller that knows the rest from a snapshot. Null when HEAD is detached. */
export function findBranch(root: string, options: GitOptions = {}): Promise<string | null> {
  return withGit(root, options, readBranch);
}

async function readBranch(git: Git): Promise<string | null> {
  const ref = await gitText(git, ["symbolic-ref", "--quiet", "HEAD"], { allowedExitCode: 1 });
  return ref.replace(/^refs\/heads\//, "") || null;
}
