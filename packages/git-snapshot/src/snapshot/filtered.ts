import { type BigIntStats, statSync } from "node:fs";
import { inspect } from "../disk/inspect.ts";
import type { Repository } from "../git/repository.ts";
import { configure, gitText } from "../git/run.ts";
import { MAX_REMEMBERED_BYTES, MAX_REMEMBERED_FILES } from "../limits.ts";
import type { Digests, RegularFile } from "./digests.ts";

export interface KnownBlobs {
  /** The indexed blob of a filtered file, if the file is known to still hold that content. */
  find(file: RegularFile): Promise<string | undefined>;
  forCache: Record<string, string>;
}

const SECOND_NS = 1_000_000_000n;

interface Indexed {
  id: string;
  /** The times and size that the file had when Git last ran the filter on it. */
  stamp: string;
}

/**
 * With its filter off, Git takes a filtered file for modified as soon as it has to read it. This
 * tells which are really unchanged: by their times to the nanosecond, which is finer than Git
 * compares them, or by a digest from an earlier snapshot. `before` is undefined without a cache.
 */
export async function findKnownBlobs(
  repository: Repository,
  digests: Digests,
  before: Record<string, string> | undefined,
): Promise<KnownBlobs> {
  const { root, indexFile, filters } = repository;
  const forCache: Record<string, string> = {};
  if ([...filters].every((name) => name === "lfs"))
    return { find: async () => undefined, forCache };

  const indexedAt = statSync(indexFile, { bigint: true, throwIfNoEntry: false })?.mtimeNs ?? 0n;
  const entries = await listFiltered(repository);
  // Where times are whole seconds, a write just after the index's would leave them the same.
  const isUntouched = (stats: BigIntStats, { stamp }: Indexed) =>
    stampOf(stats) === stamp && (stats.ctimeNs % SECOND_NS !== 0n || stats.ctimeNs < indexedAt);

  const statIfUntouched = (path: string, entry: Indexed) => {
    const seen = inspect(root, path);
    return seen.kind === "found" && isUntouched(seen.stats, entry) ? seen.stats : undefined;
  };
  const digestIfUntouched = async (path: string, entry: Indexed) => {
    const stats = statIfUntouched(path, entry);
    if (!stats || stats.size > MAX_REMEMBERED_BYTES) return undefined;
    const digest = await digests.keyed({ path, stats }).catch(() => undefined);
    // The file may have been written while it was read.
    return statIfUntouched(path, entry) && digest;
  };

  for (const [path, entry] of before ? [...entries].slice(0, MAX_REMEMBERED_FILES) : []) {
    const name = `${entry.id} ${path}`;
    const digest = before?.[name] ?? (await digestIfUntouched(path, entry));
    if (digest !== undefined) forCache[name] = digest;
  }

  const find = async (file: RegularFile) => {
    const entry = entries.get(file.path);
    if (!entry || isUntouched(file.stats, entry)) return entry?.id;
    const digest = forCache[`${entry.id} ${file.path}`];
    return digest !== undefined && digest === (await digests.keyed(file)) ? entry.id : undefined;
  };
  return { find, forCache };
}

/** Git does not promise to keep the format of `--debug`. If it changes, nothing is recognised. */
async function listFiltered({ git }: Repository): Promise<Map<string, Indexed>> {
  const filteredButNotLfs = [":(exclude,attr:!filter)", ":(exclude,attr:filter=lfs)"];
  const args = ["ls-files", "-z", "--stage", "--debug", "--", ...filteredButNotLfs];
  const listing = await gitText(configure(git, { GIT_LITERAL_PATHSPECS: "0" }), args);
  const entry =
    /^100\d+ (\w+) 0\t([^\0]+)\0 +ctime: (\S+)\n +mtime: (\S+)\n.*\n.*\n +size: (\d+)/gm;
  return new Map(
    [...listing.matchAll(entry)].map(([, id = "", path = "", ...stamp]) => [
      path,
      { id, stamp: stamp.join(" ") },
    ]),
  );
}

function stampOf({ ctimeNs, mtimeNs, size }: BigIntStats): string {
  const time = (nanoseconds: bigint) => `${nanoseconds / SECOND_NS}:${nanoseconds % SECOND_NS}`;
  return `${time(ctimeNs)} ${time(mtimeNs)} ${size}`;
}
