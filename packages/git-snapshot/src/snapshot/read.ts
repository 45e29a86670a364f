import { missingObjectError } from "../errors.ts";
import { type GitOptions, withGit } from "../git/call.ts";
import { findEntries } from "../git/lookup.ts";
import { describeEntries, isObjectId, readContents, resolveName } from "../git/objects.ts";
import { MAX_READ_BYTES } from "../limits.ts";

export type SnapshotFile =
  | { kind: "file" | "symlink" | "lfs-pointer"; bytes: Uint8Array }
  | { kind: "stand-in" | "too-large" | "missing" };

/** Reads a file as the snapshot stores it, before any conversion of line ends. */
export function readSnapshotFile(
  root: string,
  id: string,
  path: string,
  options: GitOptions & { maxBytes?: number } = {},
): Promise<SnapshotFile> {
  return withGit(root, options, async (git): Promise<SnapshotFile> => {
    const entry = (await findEntries(git, id, [path])).get(path);
    if (!entry) return { kind: "missing" };

    const { kind, size } = (await describeEntries([entry]))(entry);
    if (kind === "submodule") return { kind: "missing" };
    if (kind === "stand-in") return { kind };
    if (size !== undefined && size > (options.maxBytes ?? MAX_READ_BYTES))
      return { kind: "too-large" };
    const bytes = (await readContents([entry])).get(entry.id);
    if (!bytes) throw missingObjectError(entry.id);
    return { kind, bytes };
  });
}

/** Whether Git still has a snapshot. Nothing refers to one, so `git gc` removes it in time. */
export function hasSnapshot(root: string, id: string, options: GitOptions = {}): Promise<boolean> {
  return withGit(
    root,
    options,
    async (git) => isObjectId(id) && (await resolveName(git, `${id}^{tree}`)) !== undefined,
  );
}
