import { existsSync } from "node:fs";
import { join } from "node:path";
import { awaitAll } from "../concurrency.ts";
import { inspect, type Inspection, isOldEnoughToCache, statSignature } from "../disk/inspect.ts";
import { resolveName } from "../git/objects.ts";
import type { Repository } from "../git/repository.ts";
import { assertSupportedVersion } from "../git/version.ts";
import { type Cache, readCache, writeCache } from "./cache.ts";
import { captureGitlinks } from "./gitlinks.ts";
import { prepareIndexUpdate } from "./index-update.ts";
import { privateIndexOf } from "./private-index.ts";
import { scanWorkingTree } from "./scan.ts";
import type { CaptureContext, DirtyPath, StoredTree } from "./types.ts";
import { writeTree } from "./write.ts";

/** Snapshots one repository and those nested in it. */
export async function captureRepository(
  repository: Repository,
  context: CaptureContext,
): Promise<StoredTree> {
  const { root, head, headTree } = repository;
  const startedAt = Date.now();
  const cache = readCache(context.cacheDir, root);
  // A cache means that an earlier snapshot passed this check, so the usual path saves a process.
  if (!cache.index) await assertSupportedVersion(repository.git);

  const index = privateIndexOf(repository, context.temporaryPath);
  const { signature } = index;
  const cachedUnusual = cache.index?.version === signature ? cache.index.summary : undefined;
  const [scanned, last, settingsHash] = await awaitAll([
    scanWorkingTree(repository, index, cachedUnusual),
    unlessPruned(repository, cache.last),
    // The first hash is slow, so it is made while Git is at work.
    sha256(JSON.stringify([...repository.settings])),
  ]);
  const { status, unusual } = scanned;
  context.budget.spendFiles(status.dirty);

  const parents = new Map<string, Inspection>();
  const seen = status.dirty.map((file) => ({ ...file, seen: inspect(root, file.path, parents) }));
  const gitlinks = await captureGitlinks(repository, scanned, seen, context, captureRepository);
  const dirty = seen.filter(({ path }) => !gitlinks.paths.has(path));
  const withScanWarnings = ({ tree, warnings }: StoredTree) => ({
    tree,
    warnings: [...new Set([...status.warnings, ...gitlinks.warnings, ...warnings])],
  });

  const key = cacheKeyOf(repository, dirty, [
    settingsHash,
    signature,
    status,
    gitlinks.edits,
    context.budget.limits,
  ]);
  if (last?.key === key) return withScanWarnings(last);

  const { plain, ...update } = await prepareIndexUpdate(repository, dirty, cache, context);
  const edits = [...update.edits, ...gitlinks.edits];
  const clean = status.head === head && status.staged.length + edits.length + dirty.length === 0;
  const { tree, warnings } = clean
    ? { tree: headTree, warnings: [] }
    : await writeTree(repository, index, status, { edits, plain }, context.temporaryPath);
  const result = { tree, warnings: [...update.warnings, ...warnings] };

  const isCacheable = dirty.every(
    (file) => file.seen.kind !== "found" || isOldEnoughToCache(file.seen.stats, startedAt),
  );
  writeCache(context.cacheDir, root, {
    ...update.forCache,
    index: { version: signature, summary: unusual },
    last: isCacheable ? { key, ...result } : undefined,
  });
  return withScanWarnings(result);
}

async function unlessPruned(
  { git, headTree, commonDir }: Repository,
  last: Cache["last"],
): Promise<Cache["last"]> {
  if (!last || last.tree === headTree) return last;
  // A snapshot stays a loose object until it is packed, so Git seldom has to be asked.
  const loose = join(commonDir, "objects", last.tree.slice(0, 2), last.tree.slice(2));
  return existsSync(loose) || (await resolveName(git, last.tree)) ? last : undefined;
}

/** The status alone is no key, because a second edit of a file leaves it the same. */
function cacheKeyOf({ commonDir }: Repository, dirty: DirtyPath[], facts: unknown[]): string {
  const files = [inspect(commonDir, "info/attributes"), ...dirty.map(({ seen }) => seen)];
  const signatures = files.map((seen) =>
    seen.kind === "found" ? statSignature(seen.stats) : seen.kind,
  );
  return sha256(JSON.stringify([signatures, facts]));
}

/** Every stop under the gate comes here, and an import would load `node:crypto` before Git has started. */
function sha256(text: string): string {
  return process.getBuiltinModule("node:crypto").hash("sha256", text);
}
