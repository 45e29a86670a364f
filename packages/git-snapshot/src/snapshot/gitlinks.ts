import { realpathSync } from "node:fs";
import { mapBounded } from "../concurrency.ts";
import { isDirectory } from "../disk/inspect.ts";
import { holdsRepository, inNestedRepository } from "../git/nested.ts";
import { GITLINK } from "../git/objects.ts";
import { openRepository, type Repository } from "../git/repository.ts";
import { gitText } from "../git/run.ts";
import type { IndexEdit } from "./index-file.ts";
import type { Scan } from "./scan.ts";
import type { CaptureContext, DirtyPath, StoredTree } from "./types.ts";

export interface Gitlinks {
  /** The paths that are dealt with here. */
  paths: Set<string>;
  edits: IndexEdit[];
  warnings: string[];
}

/** Points each submodule and embedded repository at a commit that holds its working files. */
export async function captureGitlinks(
  parent: Repository,
  { unusual, removedGitlinks }: Scan,
  dirty: DirtyPath[],
  context: CaptureContext,
  captureRepository: (repository: Repository, context: CaptureContext) => Promise<StoredTree>,
): Promise<Gitlinks> {
  const indexed = new Map(unusual.gitlinks.map(({ path, id }) => [path, id]));
  const folders = new Set(dirty.filter(({ seen }) => isDirectory(seen)).map(({ path }) => path));
  const nested = [...new Set([...indexed.keys(), ...folders])].filter((path) =>
    holdsRepository(parent.root, path),
  );
  const results = await mapBounded(nested, async (path) => {
    const repository = await openNested(parent, path);
    // A gitlink can only hold an id of its parent's kind.
    if (repository?.headTree.length !== parent.headTree.length) {
      return {
        path,
        id: indexed.get(path),
        warnings: ["this repository cannot be opened, so its files were not seen"],
      };
    }
    // Another worktree of this repository is somebody else's work, wherever it was put.
    if (
      !indexed.has(path) &&
      realpathSync.native(repository.commonDir) === realpathSync.native(parent.commonDir)
    ) {
      return { path, id: undefined, warnings: [] };
    }
    const { tree, warnings } = await captureRepository(repository, context);
    return { path, id: await commitWorkingTree(repository, tree), warnings };
  });

  const links = new Map(results.map(({ path, id }) => [path, id]));
  for (const [path, id] of indexed) {
    // A submodule that is not checked out keeps its commit, unless its folder holds visible files.
    const stays = removedGitlinks.includes(path)
      ? !dirty.some((file) => file.path.startsWith(`${path}/`))
      : folders.has(path);
    if (stays && !links.has(path)) links.set(path, id);
  }
  const changed = [...links].filter(
    ([path, id]) => id !== indexed.get(path) || folders.has(path) || removedGitlinks.includes(path),
  );
  return {
    paths: new Set(links.keys()),
    edits: changed.map(([path, id]) => ({ path, entry: id ? { mode: GITLINK, id } : null })),
    warnings: results.flatMap(({ path, warnings }) => warnings.map((text) => `${path}: ${text}`)),
  };
}

export function openNested(parent: Repository, path: string): Promise<Repository | undefined> {
  return inNestedRepository(parent.git, path, async (git) => {
    const repository = await openRepository(git);
    // Git passes over a damaged `.git` and finds the parent again.
    return repository.root === realpathSync.native(git.cwd) ? repository : undefined;
  });
}

/** Everything in the commit is fixed, so that equal content gives an equal id. */
async function commitWorkingTree(
  { git, head, headTree }: Repository,
  tree: string,
): Promise<string> {
  if (head !== null && tree === headTree) return head;
  const identity = "git-snapshot <git-snapshot@invalid> 1000000000 +0000";
  const parent = head === null ? "" : `parent ${head}\n`;
  const input = `tree ${tree}\n${parent}author ${identity}\ncommitter ${identity}\n\nWorking tree\n`;
  return gitText(git, ["hash-object", "-w", "-t", "commit", "--stdin"], { input });
}
