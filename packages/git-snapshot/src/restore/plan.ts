import { mkdirSync, promises as fs, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { attributeFilesOf } from "../attributes.ts";
import { withTemporaryFolder } from "../disk/temporary.ts";
import { type FileState, readWorkingFile } from "../disk/working-file.ts";
import { type GitOptions, withGit } from "../git/call.ts";
import { findPathsInTree, type PathsInRepository } from "../git/lookup.ts";
import { type DescribedEntry, describeEntries, EXECUTABLE } from "../git/objects.ts";
import { findFilters, isEnabled, openRepository, type Repository } from "../git/repository.ts";
import { configure, joinRecords, runGit, splitRecords } from "../git/run.ts";
import { MAX_READ_BYTES } from "../limits.ts";
import { isWorkingPath } from "../paths.ts";
import { LFS_HEADER, parseLfsPointer } from "../placeholders.ts";
import { sha256 } from "../sha256.ts";
import { editIndex } from "../snapshot/index-file.ts";
import { type Skipped, type SkipReason, toSkipped } from "./skipped.ts";

export interface RestorePlan {
  files: { path: string; state: FileState }[];
  skipped: Skipped[];
}

type Outcome = FileState | SkipReason;

/** Works out what each path would be if Git checked it out from a snapshot. It changes nothing. */
export function planRestore(
  root: string,
  id: string,
  paths: readonly string[],
  options: GitOptions = {},
): Promise<RestorePlan> {
  return withGit(root, options, async (git) => {
    const wanted = [...new Set(paths)];
    const valid = wanted.filter(isWorkingPath);
    const needed = new Set([...valid, ...valid.flatMap(attributeFilesOf)]);
    const outcomes = new Map<string, Outcome>();
    for (const group of await findPathsInTree(git, id, [...needed])) {
      for (const [path, outcome] of await planIn(group)) outcomes.set(group.prefix + path, outcome);
    }

    const plan: RestorePlan = { files: [], skipped: [] };
    for (const path of wanted) {
      const outcome =
        outcomes.get(path) ?? (isWorkingPath(path) ? "missing-object" : "invalid-path");
      if (typeof outcome === "string") plan.skipped.push(toSkipped(path, outcome));
      else plan.files.push({ path, state: outcome });
    }
    return plan;
  });
}

async function planIn(group: PathsInRepository): Promise<Map<string, Outcome>> {
  const { paths, entries } = group;
  const describe = await describeEntries(paths.flatMap((path) => entries.get(path) ?? []));
  const outcomes = new Map<string, Outcome>();
  const blobs = new Map<string, DescribedEntry>();
  for (const path of paths) {
    const entry = entries.get(path);
    const blob = entry && describe(entry);
    const reason = blob && reasonToSkip(blob);
    if (blob && !reason) blobs.set(path, blob);
    else outcomes.set(path, reason ?? { kind: "missing" });
  }
  return blobs.size === 0 ? outcomes : new Map([...outcomes, ...(await checkOut(group, blobs))]);
}

function reasonToSkip({ kind, size }: DescribedEntry): SkipReason | undefined {
  if (kind === "submodule" || kind === "stand-in") return kind;
  if (size === undefined) return "missing-object";
  return size > MAX_READ_BYTES ? "too-large" : undefined;
}

/**
 * Has Git check blobs out into an empty working tree. Their index holds the snapshot's attribute
 * files, so those decide the conversions, whatever has been edited since.
 */
async function checkOut(
  group: PathsInRepository,
  blobs: Map<string, DescribedEntry>,
): Promise<Map<string, Outcome>> {
  const opened = await openRepository(group.git);
  return withTemporaryFolder(async (folder) => {
    const tree = join(folder, "tree");
    mkdirSync(tree);
    // A new folder shows the umask, which cannot be read without briefly changing it.
    const umaskAllows = statSync(tree).mode & 0o777;
    const git = configure(
      { ...opened.git, cwd: tree },
      {
        GIT_DIR: resolve(opened.indexFile, ".."),
        GIT_WORK_TREE: tree,
        GIT_INDEX_FILE: join(folder, "index"),
      },
      { "core.sparseCheckout": "false", "index.sparse": "false" },
    );
    const repository = { ...opened, git };
    const edits = [...group.entries].map(([path, entry]) => ({ path, entry }));
    await editIndex(git, edits, opened.headTree.length);

    const paths = [...blobs.keys()];
    const filters = await findFilters(repository, paths);
    const args = ["checkout-index", "--temp", "-z", "--stdin"];
    const { stdout } = await runGit(git, args, { input: joinRecords(paths) });
    const outcomes = new Map<string, Outcome>();
    for (const record of splitRecords(stdout)) {
      const tab = record.indexOf("\t");
      const path = record.slice(tab + 1);
      const blob = blobs.get(path);
      const bytes = await fs.readFile(join(tree, record.slice(0, tab)), { signal: git.signal });
      const isLink = blob?.kind === "symlink";
      if (isLink && isEnabled(repository, "core.symlinks", true)) {
        outcomes.set(path, { kind: "symlink", target: bytes });
        continue;
      }
      const content = await smudge(repository, isLink ? undefined : filters.get(path), bytes);
      const mode = (blob?.mode === EXECUTABLE ? 0o777 : 0o666) & umaskAllows;
      outcomes.set(
        path,
        typeof content === "string" ? content : { kind: "file", bytes: content, mode },
      );
    }
    return outcomes;
  });
}

/** Gives what the filter would, where that is known without running it. */
async function smudge(
  { commonDir, settings }: Repository,
  filter: string | undefined,
  bytes: Buffer,
): Promise<Uint8Array | SkipReason> {
  if (filter === undefined) return bytes;
  if (filter !== "lfs") return "filtered";
  const pointer = parseLfsPointer(bytes);
  // LFS passes other content through, but a longer pointer names extensions that it would run.
  if (!pointer) return bytes.indexOf(LFS_HEADER) === 0 ? "filtered" : bytes;

  const { oid, size } = pointer;
  if (size > MAX_READ_BYTES) return "too-large";
  const store = resolve(commonDir, settings.get("lfs.storage") ?? "lfs", "objects");
  const object = await readWorkingFile(store, `${oid.slice(0, 2)}/${oid.slice(2, 4)}/${oid}`);
  return object.kind === "file" && sha256(object.bytes) === oid
    ? object.bytes
    : "lfs-object-missing";
}
