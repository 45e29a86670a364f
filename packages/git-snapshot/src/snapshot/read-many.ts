import { type GitOptions, withGit } from "../git/call.ts";
import { findPathsInTree } from "../git/lookup.ts";
import { describeEntries, readContents } from "../git/objects.ts";
import { entryOf, type Version, versionOf } from "../versions/version.ts";

export interface FileInTree {
  version: Version;
  /** Only for a file or a link that was asked for, and is not over the limit. */
  bytes: Buffer | undefined;
}

/**
 * Looks up many `paths` in a tree with a few processes, and reads those that are also in `toRead`.
 * A path inside a submodule that cannot be opened is left out. A path in `instead` is read at
 * that version, whatever the tree has.
 */
export function readFilesInTree(
  root: string,
  id: string,
  {
    paths,
    toRead,
    instead,
  }: { paths: string[]; toRead: Set<string>; instead?: Map<string, Version> | undefined },
  options: GitOptions & { maxBytes: number },
): Promise<Map<string, FileInTree>> {
  return withGit(root, options, async (git) => {
    const found = (await findPathsInTree(git, id, paths)).flatMap((group) =>
      group.paths.map((own) => {
        const path = group.prefix + own;
        const version = instead?.get(path);
        const entry = version === undefined ? group.entries.get(own) : entryOf(version, group.git);
        return { path, entry: entry ?? undefined };
      }),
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

/** The same lookup, for when no file's content is needed. */
export async function findVersionsInTree(
  root: string,
  id: string,
  paths: string[],
  options: GitOptions,
): Promise<Map<string, Version>> {
  const wanted = { paths, toRead: new Set<string>() };
  const files = await readFilesInTree(root, id, wanted, { ...options, maxBytes: 0 });
  return new Map([...files].map(([path, { version }]) => [path, version]));
}
