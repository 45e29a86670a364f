import { join } from "node:path";
import { holdsRepository } from "../git/nested.ts";
import type { Entry } from "../git/objects.ts";
import type { Git } from "../git/run.ts";
import { parentsOf } from "../paths.ts";

/** One file's mode and content, as `<mode> <id>`. `null` stands for no file. */
export type Version = string | null;

export interface VersionChange {
  path: string;
  /** Set if `from` was at another path. */
  renamed_from?: string | undefined;
  from: Version;
  to: Version;
}

export function versionOf(entry: Omit<Entry, "store"> | null | undefined): Version {
  return entry ? `${entry.mode} ${entry.id}` : null;
}

export function entryOf(version: Version, store: Git): Entry | null {
  const [mode = "", id = ""] = version?.split(" ") ?? [];
  return version === null ? null : { mode, id, store };
}

/** Returns a function that gives the innermost repository around a path, one `Git` for each. */
export function storeFinder(git: Git): (path: string) => Git {
  const stores = new Map<string, Git | undefined>();
  const storeAt = (folder: string) => {
    if (!stores.has(folder))
      stores.set(
        folder,
        holdsRepository(git.cwd, folder) ? { ...git, cwd: join(git.cwd, folder) } : undefined,
      );
    return stores.get(folder);
  };
  return (path) => parentsOf(path).map(storeAt).findLast(Boolean) ?? git;
}
