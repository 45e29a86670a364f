import { type GitOptions, withGit } from "../git/call.ts";
import { describeEntries, readContents } from "../git/objects.ts";
import { MAX_FILE_BYTES } from "../limits.ts";
import { isSecretName } from "../secret-names.ts";
import { entryOf, storeFinder } from "./version.ts";

/**
 * Reads versions of the file at `path`, the first ones first, until `maxBytes` are used. One that
 * is not a plain file, or does not fit, gives `null`, as does a secret file's, so that it is never
 * merged into a new object. One that Git no longer has is left out.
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
    let room = isSecretName(path) ? -1 : options.maxBytes;
    const contents = await readContents(
      stored.filter(
        ({ kind, size = 0 }) => kind === "file" && size <= MAX_FILE_BYTES && (room -= size) >= 0,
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
