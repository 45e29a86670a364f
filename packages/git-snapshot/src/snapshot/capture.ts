import { together } from "../concurrency.ts";
import { inspect, type Inspection, isSettled, signature } from "../disk/inspect.ts";
import { resolveName } from "../git/objects.ts";
import { checkVersion, type Repository } from "../git/repository.ts";
import { sha256 } from "../sha256.ts";
import type { Budget } from "./budget.ts";
import { type Cache, readCache, writeCache } from "./cache.ts";
import { type DirtyPath, sortOut } from "./contents.ts";
import { captureGitlinks } from "./gitlinks.ts";
import { PrivateIndex } from "./private-index.ts";
import { scan } from "./scan.ts";
import { writeTree } from "./write.ts";

export interface Context {
  temporaryPath: () => string;
  cacheDir: string | undefined;
  budget: Budget;
}

export interface Captured {
  tree: string;
  warnings: string[];
}

/** Snapshots one repository and those nested in it. */
export async function capture(repository: Repository, context: Context): Promise<Captured> {
  const { root, head, headTree } = repository;
  const startedAt = Date.now();
  const cache = readCache(context.cacheDir, root);
  // A cache shows that Git has worked here before, which saves a process on the usual path.
  if (!cache.index) await checkVersion(repository.git);

  const index = new PrivateIndex(repository, context.temporaryPath);
  const { version } = index;
  const [scanned, last] = await together([
    scan(repository, index, cache.index?.version === version ? cache.index.summary : undefined),
    unlessPruned(repository, cache.last),
  ]);
  const { status, summary } = scanned;
  context.budget.spendFiles(status.dirty);

  const parents = new Map<string, Inspection>();
  const seen = status.dirty.map((file) => ({ ...file, seen: inspect(root, file.path, parents) }));
  const gitlinks = await captureGitlinks(repository, scanned, seen, context, capture);
  const dirty = seen.filter(({ path }) => !gitlinks.paths.has(path));
  const finish = ({ tree, warnings }: Captured) => ({
    tree,
    warnings: [...new Set([...status.warnings, ...gitlinks.warnings, ...warnings])],
  });

  const key = keyOf(repository, dirty, [version, status, gitlinks.edits, context.budget.limits]);
  if (last?.key === key) return finish(last);

  const contents = await sortOut(repository, dirty, cache, context);
  const edits = [...contents.edits, ...gitlinks.edits];
  const clean = status.head === head && status.staged.length + edits.length + dirty.length === 0;
  const { tree, warnings } = clean
    ? { tree: headTree, warnings: [] }
    : await writeTree(
        repository,
        index,
        status,
        { edits, plain: contents.plain },
        context.temporaryPath,
      );
  const result = { tree, warnings: [...contents.warnings, ...warnings] };

  const settled = dirty.every(
    (file) => file.seen.kind !== "found" || isSettled(file.seen.stats, startedAt),
  );
  writeCache(context.cacheDir, root, {
    ...contents.memory,
    index: { version, summary },
    last: settled ? { key, ...result } : undefined,
  });
  return finish(result);
}

async function unlessPruned(
  { git, headTree }: Repository,
  last: Cache["last"],
): Promise<Cache["last"]> {
  if (!last || last.tree === headTree) return last;
  return (await resolveName(git, last.tree)) ? last : undefined;
}

/** The status alone is no key, because a second edit of a file leaves it the same. */
function keyOf({ commonDir, settings }: Repository, dirty: DirtyPath[], facts: unknown[]): string {
  const files = [inspect(commonDir, "info/attributes"), ...dirty.map(({ seen }) => seen)];
  const signatures = files.map((seen) =>
    seen.kind === "found" ? signature(seen.stats) : seen.kind,
  );
  return sha256(JSON.stringify([[...settings], signatures, facts]));
}
