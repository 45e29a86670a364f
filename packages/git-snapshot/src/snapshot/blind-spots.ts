import { awaitAll, mapBounded } from "../concurrency.ts";
import { inspect, type Inspection } from "../disk/inspect.ts";
import { type GitOptions, withGit } from "../git/call.ts";
import { isEnabled, openRepository, type Repository } from "../git/repository.ts";
import { parentsOf } from "../paths.ts";
import { openNested } from "./gitlinks.ts";
import { listUnusualEntries } from "./index-file.ts";
import { readStatus } from "./status.ts";

/** Where a snapshot differs from the disk by design. A whole folder is one entry, ending in `/`. */
export interface BlindSpots {
  /** On the disk, but not in a snapshot. */
  ignored: string[];
  /**
   * In a snapshot, but not on the disk: skip-worktree files, such as those outside a sparse
   * checkout. It is `undefined` where neither is in use.
   */
  absent: string[] | undefined;
}

export function listBlindSpots(root: string, options: GitOptions): Promise<BlindSpots> {
  return withGit(root, options, async (git) => listIn(await openRepository(git)));
}

/** Whether `entries` has the path, or a folder above it. */
export function isListed(entries: Set<string>, path: string): boolean {
  return entries.has(path) || parentsOf(path).some((folder) => entries.has(`${folder}/`));
}

async function listIn(repository: Repository): Promise<BlindSpots> {
  const [{ ignored, dirty }, { gitlinks, skipWorktree }] = await awaitAll([
    readStatus(repository.git, "--ignored=matching"),
    listUnusualEntries(repository.git),
  ]);
  const skipsFiles = skipWorktree.length > 0 || isEnabled(repository, "core.sparsecheckout", false);
  const absent = skipsFiles ? listAbsent(repository.root, skipWorktree) : undefined;

  const candidates = new Set([...gitlinks, ...dirty].map(({ path }) => path));
  const inner = await mapBounded([...candidates], async (path) => {
    const nested = await openNested(repository, path);
    if (!nested) return [];
    const spots = await listIn(nested);
    const prefix = (name: string) => `${path}/${name}`;
    return { ignored: spots.ignored.map(prefix), absent: spots.absent?.map(prefix) };
  });
  const all = [{ ignored, absent }, ...inner.flat()];
  return {
    ignored: all.flatMap((spots) => spots.ignored).sort(),
    absent: all.some((spots) => spots.absent)
      ? all.flatMap((spots) => spots.absent ?? [])
      : undefined,
  };
}

function listAbsent(root: string, skipWorktree: string[]): string[] {
  const parents = new Map<string, Inspection>();
  const absent = skipWorktree.flatMap((path) => {
    const seen = inspect(root, path, parents);
    if (seen.kind !== "missing") return [];
    return seen.parent === undefined ? path : `${seen.parent}/`;
  });
  return [...new Set(absent)];
}
