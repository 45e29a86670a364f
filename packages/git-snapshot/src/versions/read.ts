import { type GitOptions, withGit } from "../git/call.ts";
import { describeEntries, readContents } from "../git/objects.ts";
import { MAX_FILE_BYTES } from "../limits.ts";
import { entryOf, storeFinder } from "./version.ts";

/**
 * Reads versions of the file at `path`, the first ones first, until `maxBytes` are used. One that
 * is not a plain file, or does not fit, gives `null`. One that Git no longer has is left out.
 */
export function readVersions(
  root: string,
  { path, versions }: { path: string; versions: string[] },
  options: GitOptions & { maxBytes: number },
): Promise<Map<string, Buffer | null>> {
  return withGit(root, options, async (git) => {
    const store = storeFinder(git)(path);
    const entries = versions.flatMap((version) => entryOf(version, store) ?? []);
    const stored = entries
      .map(await describeEntries(entries))
      .filter(({ kind, size }) => kind === "submodule" || size !== undefined);
    let used = 0;
    const contents = await readContents(
      stored.filter(
        ({ kind, size = 0 }) =>
          kind === "file" && size <= MAX_FILE_BYTES && (used += size) <= options.maxBytes,
      ),
    );
    return new Map(
      stored.map(({ mode, id, kind }) => [
        `${mode} ${id}`,
        (kind === "file" && contents.get(id)) || null,
      ]),
    );
  });
}
