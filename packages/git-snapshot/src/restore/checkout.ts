import { mkdirSync, promises as fs, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { awaitAll } from "../concurrency.ts";
import { withTemporaryFolder } from "../disk/temporary.ts";
import { type FileState, readWorkingFile } from "../disk/working-file.ts";
import type { PathsInRepository } from "../git/lookup.ts";
import { type DescribedEntry, EXECUTABLE } from "../git/objects.ts";
import { findFilters, isEnabled, openRepository, type Repository } from "../git/repository.ts";
import { configure, joinRecords, runGit, splitRecords } from "../git/run.ts";
import { MAX_READ_BYTES } from "../limits.ts";
import { parentsOf } from "../paths.ts";
import { LFS_HEADER, parseLfsPointer } from "../placeholders.ts";
import { sha256 } from "../sha256.ts";
import { editIndex } from "../snapshot/index-file.ts";
import type { SkipReason } from "./skipped.ts";

/**
 * Has Git check blobs out into an empty working tree. Their index holds the snapshot's attribute
 * files, so those decide the conversions, whatever has been edited since.
 */
export async function checkOut(
  group: PathsInRepository,
  blobs: Map<string, DescribedEntry>,
): Promise<Map<string, FileState | SkipReason>> {
  const opened = await openRepository(group.git);
  return withTemporaryFolder(async (folder) => {
    const tree = join(folder, "tree");
    mkdirSync(tree);
    // A new folder shows the umask, which cannot be read without briefly changing it.
    const allowed = statSync(tree).mode & 0o777;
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
    const [filters, { stdout }] = await awaitAll([
      findFilters(repository, paths),
      runGit(git, ["checkout-index", "--temp", "-z", "--stdin"], { input: joinRecords(paths) }),
    ]);

    const outcomes = new Map<string, FileState | SkipReason>();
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
      const mode = (blob?.mode === EXECUTABLE ? 0o777 : 0o666) & allowed;
      outcomes.set(
        path,
        typeof content === "string" ? content : { kind: "file", bytes: content, mode },
      );
    }
    return outcomes;
  });
}

/** The `.gitattributes` files that can apply to a path. */
export function attributeFilesOf(path: string): string[] {
  return [".gitattributes", ...parentsOf(path).map((parent) => `${parent}/.gitattributes`)];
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
