import { awaitAll, mapBounded } from "../concurrency.ts";
import { inspect, type Inspection, isDirectory } from "../disk/inspect.ts";
import { type GitOptions, withGit } from "../git/call.ts";
import { isEnabled, openRepository, type Repository } from "../git/repository.ts";
import { isWorkingPath, parentsOf } from "../paths.ts";
import { openNested } from "./gitlinks.ts";
import { listUnusualEntries } from "./index-file.ts";
import { readStatus } from "./status.ts";

/** Where a snapshot differs from the disk by design. A whole folder is one entry, ending in `/`. */
interface IgnoredAndAbsent {
  /** On the disk, but not in a snapshot. */
  ignored: string[];
  /**
   * In a snapshot, but not on the disk: skip-worktree files, such as those outside a sparse
   * checkout. It is `undefined` where neither is in use.
   */
  absent: string[] | undefined;
}

/**
 * Lists the ignored paths that exist, which no snapshot holds. A folder that an ignore rule
 * matches is one entry, ending in `/`.
 */
export async function listIgnored(root: string, options: GitOptions = {}): Promise<string[]> {
  return (await listIgnoredAndAbsent(root, options)).ignored;
}

/** Of files that a tree lacks, those that are still on the disk, and ignored. */
export async function findIgnored(
  root: string,
  paths: string[],
  options: GitOptions,
): Promise<Set<string>> {
  const existing = paths.filter(isWorkingPath).filter((path) => {
    const seen = inspect(root, path);
    return seen.kind === "found" && !isDirectory(seen);
  });
  const ignored = new Set(existing.length > 0 ? await listIgnored(root, options) : []);
  return new Set(existing.filter((path) => isListed(ignored, path)));
}

export function listIgnoredAndAbsent(root: string, options: GitOptions): Promise<IgnoredAndAbsent> {
  return withGit(root, options, async (git) => listIn(await openRepository(git)));
}

/** Whether `entries` has the path, or a folder above it. */
export function isListed(entries: Set<string>, path: string): boolean {
  return entries.has(path) || parentsOf(path).some((folder) => entries.has(`${folder}/`));
}

async function listIn(repository: Repository): Promise<IgnoredAndAbsent> {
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
    const lists = await listIn(nested);
    const prefix = (name: string) => `${path}/${name}`;
    return { ignored: lists.ignored.map(prefix), absent: lists.absent?.map(prefix) };
  });
  const all = [{ ignored, absent }, ...inner.flat()];
  return {
    ignored: all.flatMap((lists) => lists.ignored).sort(),
    absent: all.some((lists) => lists.absent)
      ? all.flatMap((lists) => lists.absent ?? [])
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
