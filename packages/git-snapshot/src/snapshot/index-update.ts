import { accessSync, type BigIntStats, constants, writeFileSync } from "node:fs";
import { onDisk } from "../disk/inspect.ts";
import { readWorkingFile } from "../disk/working-file.ts";
import { systemCode } from "../errors.ts";
import { EXECUTABLE, REGULAR } from "../git/objects.ts";
import { findFilters, isEnabled, type Repository } from "../git/repository.ts";
import { gitText, joinRecords } from "../git/run.ts";
import { formatLfsPointer, formatStandIn, LFS_HEADER } from "../placeholders.ts";
import { isSecretName } from "../secret-names.ts";
import type { Cache } from "./cache.ts";
import { Digests, type RegularFile } from "./digests.ts";
import { findKnownBlobs, type KnownBlobs } from "./filtered.ts";
import type { IndexEdit } from "./index-file.ts";
import type { CaptureContext, DirtyPath } from "./types.ts";

export interface IndexUpdate {
  /** Paths that Git may read and store itself. */
  plain: string[];
  /** Removals, placeholders and blobs that Git already has. */
  edits: IndexEdit[];
  warnings: string[];
  /** What the next snapshot can reuse. */
  forCache: Pick<Cache, "digests" | "filtered">;
}

/** How a regular file is stored: as it is, as a blob that Git already has, or as a placeholder. */
type Storage =
  | { kind: "plain" }
  | { kind: "known"; id: string }
  | { kind: "placeholder"; text: string };

/** By the LFS specification, a pointer is smaller than this. */
const LFS_POINTER_LIMIT = 1024;

/** Decides how each dirty path enters the snapshot, and writes the placeholders among them. */
export async function prepareIndexUpdate(
  repository: Repository,
  dirty: DirtyPath[],
  cache: Cache,
  { budget, temporaryPath, cacheDir }: CaptureContext,
): Promise<IndexUpdate> {
  const files = dirty.flatMap(({ path, mode, seen }) =>
    seen.kind === "found" && seen.stats.isFile() ? [{ path, mode, stats: seen.stats }] : [],
  );
  const paths = files.map(({ path }) => path);
  const filters = await findFilters(repository, paths);
  const digests = new Digests(repository, cache.digests);
  const cachedBlobs = cacheDir === undefined ? undefined : (cache.filtered ?? {});
  const known = await findKnownBlobs(repository, digests, cachedBlobs);
  const facts = { filters, digests, known, maxFileBytes: budget.limits.maxFileBytes };

  const plain: { path: string; size: number }[] = [];
  const edits: IndexEdit[] = [];
  const warnings: string[] = [];
  for (const { path, seen } of dirty) {
    if (seen.kind === "denied") warnings.push(`${path} cannot be reached, so it was not seen`);
    else if (seen.kind === "found" && seen.stats.isSymbolicLink()) plain.push({ path, size: 0 });
    else if (seen.kind === "missing" || !seen.stats.isFile()) edits.push({ path, entry: null });
  }

  const placeholders: { path: string; mode: string; text: string }[] = [];
  for (const file of files) {
    const { path, stats } = file;
    const mode = modeOf(repository, file.mode, stats);
    try {
      const storage = await chooseStorage(repository.root, file, facts);
      if (storage.kind === "plain") plain.push({ path, size: Number(stats.size) });
      else if (storage.kind === "known") edits.push({ path, entry: { mode, id: storage.id } });
      else placeholders.push({ path, mode, text: storage.text });
    } catch (error) {
      repository.git.signal.throwIfAborted();
      if (systemCode(error) === "ENOENT") {
        edits.push({ path, entry: null });
        continue;
      }
      warnings.push(`${path} cannot be read, so the snapshot holds a stand-in for it`);
      const text = formatStandIn("unreadable", stats.size, digests.ofSignature(file));
      placeholders.push({ path, mode, text });
    }
  }

  budget.spendBytes(plain);
  return {
    plain: plain.map(({ path }) => path),
    edits: [...edits, ...(await storePlaceholders(repository, placeholders, temporaryPath))],
    warnings,
    forCache: { digests: digests.forCache, filtered: known.forCache },
  };
}

async function chooseStorage(
  root: string,
  file: RegularFile,
  facts: {
    filters: Map<string, string>;
    digests: Digests;
    known: KnownBlobs;
    maxFileBytes: number;
  },
): Promise<Storage> {
  const { filters, digests, known, maxFileBytes } = facts;
  const { size } = file.stats;
  const filter = filters.get(file.path);
  accessSync(onDisk(root, file.path), constants.R_OK);
  const isSecret = isSecretName(file.path);
  if (filter === undefined && size <= maxFileBytes && !isSecret) return { kind: "plain" };
  if (filter === "lfs") {
    if (await passesThroughLfs(root, file)) return { kind: "plain" };
    const oid = await digests.ofContent(file);
    return { kind: "placeholder", text: formatLfsPointer({ oid, size: Number(size) }) };
  }
  const id = await known.find(file);
  if (id !== undefined) return { kind: "known", id };
  const reason = isSecret ? "secret" : filter === undefined ? "oversized" : "filtered";
  return { kind: "placeholder", text: formatStandIn(reason, size, await digests.keyed(file)) };
}

/** LFS leaves empty files alone, and those that already are pointers. */
async function passesThroughLfs(root: string, { path, stats }: RegularFile): Promise<boolean> {
  if (stats.size === 0n) return true;
  const state = await readWorkingFile(root, path, { maxBytes: LFS_POINTER_LIMIT - 1 });
  const text = state.kind === "file" ? Buffer.from(state.bytes).toString() : "";
  return text.startsWith(LFS_HEADER) && /\noid sha256:[0-9a-f]{64}\nsize \d+\n$/.test(text);
}

function modeOf(repository: Repository, tracked: string | undefined, stats: BigIntStats): string {
  if (tracked === REGULAR || tracked === EXECUTABLE) return tracked;
  const executable = isEnabled(repository, "core.filemode", true) && (stats.mode & 0o100n) !== 0n;
  return executable ? EXECUTABLE : REGULAR;
}

async function storePlaceholders(
  { git }: Repository,
  placeholders: { path: string; mode: string; text: string }[],
  temporaryPath: () => string,
): Promise<IndexEdit[]> {
  if (placeholders.length === 0) return [];
  const files = placeholders.map(({ text }) => {
    const file = temporaryPath();
    writeFileSync(file, text);
    return file;
  });
  const args = ["hash-object", "-w", "--no-filters", "--stdin-paths"];
  const ids = (await gitText(git, args, { input: joinRecords(files, "\n") })).split("\n");
  return placeholders.map(({ path, mode }, at) => ({ path, entry: { mode, id: ids[at] ?? "" } }));
}
