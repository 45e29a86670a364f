import { type GitOptions, withGit } from "../git/call.ts";
import { findPathsInTree } from "../git/lookup.ts";
import { describeEntries, type Entry, readContents } from "../git/objects.ts";

export interface FileInTree {
  /** See `versionOf`. */
  version: string | null;
  /** Only for a file or a link that was asked for, and is not over the limit. */
  bytes: Buffer | undefined;
}

/** Equal for two entries with the same mode and content. `null` stands for no file. */
export function versionOf(entry: Omit<Entry, "store"> | null | undefined): string | null {
  return entry ? `${entry.mode} ${entry.id}` : null;
}

/**
 * Looks up many `paths` in a tree with a few processes, and reads those that are also in `toRead`.
 * A path inside a submodule that cannot be opened is left out.
 */
export function readFilesInTree(
  root: string,
  id: string,
  { paths, toRead }: { paths: string[]; toRead: Set<string> },
  options: GitOptions & { maxBytes: number },
): Promise<Map<string, FileInTree>> {
  return withGit(root, options, async (git) => {
    const found = (await findPathsInTree(git, id, paths)).flatMap((group) =>
      group.paths.map((own) => ({ path: group.prefix + own, entry: group.entries.get(own) })),
    );
    const wanted = found.flatMap(({ path, entry }) => (entry && toRead.has(path) ? entry : []));
    const readable = wanted
      .map(await describeEntries(wanted))
      .filter(({ kind }) => kind === "file" || kind === "symlink")
      .filter(({ size = Infinity }) => size <= options.maxBytes);
    const contents = await readContents(readable);
    return new Map(
      found.map(({ path, entry }) => [
        path,
        { version: versionOf(entry), bytes: entry && contents.get(entry.id) },
      ]),
    );
  });
}
