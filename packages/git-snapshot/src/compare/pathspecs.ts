import { mapBounded } from "../concurrency.ts";
import { withTemporaryPaths } from "../disk/temporary.ts";
import { hasCode } from "../errors.ts";
import { type GitOptions, withGit } from "../git/call.ts";
import { REGULAR } from "../git/objects.ts";
import { openRepository } from "../git/repository.ts";
import { configure, type Git, joinRecords, runGit, splitRecords } from "../git/run.ts";

export type PathspecMatch =
  /** `paths` match the pathspecs together, and `unmatched` are those that match nothing by themselves. */
  | { kind: "matched"; paths: Set<string>; unmatched: string[] }
  /** Git refuses it, as when it leads out of the repository. */
  | { kind: "invalid"; pathspec: string };

/**
 * Finds the changes that pathspecs name when they are typed in `cwd`. Git does the matching, on an
 * index that holds just those paths, so that files in submodules match too.
 */
export function matchPathspecs(
  cwd: string,
  changes: { path: string; after: object | null }[],
  pathspecs: string[],
  options: GitOptions = {},
): Promise<PathspecMatch> {
  return withGit(cwd, options, async (outer) => {
    const repository = await openRepository(outer);
    return withTemporaryPaths(async (temporaryPath): Promise<PathspecMatch> => {
      const env = { GIT_INDEX_FILE: temporaryPath(), GIT_LITERAL_PATHSPECS: "0" };
      const git = configure(repository.git, env, { "core.sparseCheckout": "false" });
      // A deleted file and a new folder of its name can only share an index at different stages.
      const entries = changes.map(
        ({ path, after }) => `${REGULAR} ${repository.headTree} ${after ? 2 : 1}\t${path}`,
      );
      await runGit(git, ["update-index", "-z", "--index-info"], { input: joinRecords(entries) });

      const inCwd = { ...git, cwd: outer.cwd };
      const alone = await mapBounded(pathspecs, (each) => listMatches(inCwd, [each]));
      const pathspec = pathspecs.find((_, at) => !alone[at]);
      if (pathspec !== undefined) return { kind: "invalid", pathspec };
      const paths = new Set(pathspecs.length > 1 ? await listMatches(inCwd, pathspecs) : alone[0]);
      const unmatched = pathspecs.filter((_, at) => alone[at]?.length === 0);
      return { kind: "matched", paths, unmatched };
    });
  });
}

async function listMatches(git: Git, pathspecs: string[]): Promise<string[] | undefined> {
  try {
    const { stdout } = await runGit(git, ["ls-files", "-z", "--full-name", "--", ...pathspecs]);
    return splitRecords(stdout);
  } catch (error) {
    if (hasCode(error, "git-failed")) return undefined;
    throw error;
  }
}
