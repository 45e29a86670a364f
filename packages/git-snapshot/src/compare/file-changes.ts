import { type GitOptions, withGit } from "../git/call.ts";
import type { DescribedEntry } from "../git/objects.ts";
import type { Git } from "../git/run.ts";
import { entryOf, storeFinder, type VersionChange } from "../versions/version.ts";
import { type ChangedFile, type ChangedPath, describeChanges, findChanges } from "./changes.ts";

/** A file on one side of a change. `repository` is the folder of the repository that stores it. */
type FileVersion = Omit<DescribedEntry, "store"> & { repository: string };

/** A changed file as plain data, so that a caller can choose which ones to get patches for. */
export type FileChange = ChangedPath<FileVersion>;

/** Lists the same files as `diffSnapshots`, in the form that `readPatches` takes. */
export function listFileChanges(
  root: string,
  from: string,
  to: string,
  options: GitOptions = {},
): Promise<FileChange[]> {
  return withGit(root, options, async (git) => (await findChanges(git, from, to)).map(detachStore));
}

/** Describes changes whose versions need not be in any tree, in the same form and their own order. */
export function describeVersionChanges(
  root: string,
  changes: VersionChange[],
  options: GitOptions = {},
): Promise<FileChange[]> {
  return withGit(root, options, async (git) => {
    const storeOf = storeFinder(git);
    const entries = changes.map(({ path, renamed_from, from, to }) => {
      const [before = null, after = null] = [from, to].map((each) => entryOf(each, storeOf(path)));
      return { path, renamed_from, before, after, submodule: null };
    });
    return (await describeChanges(entries)).map(detachStore);
  });
}

function detachStore(change: ChangedFile): FileChange {
  return mapSides(change, ({ store, ...entry }) => ({ ...entry, repository: store.cwd }));
}

/** Gives each side a Git to read it with. Sides in one repository share one, and so share processes. */
export function attachStores(git: Git, changes: FileChange[]): ChangedFile[] {
  const stores = new Map<string, Git>();
  const toEntry = ({ repository, ...version }: FileVersion) => {
    const store = stores.get(repository) ?? { ...git, cwd: repository };
    stores.set(repository, store);
    return { ...version, store };
  };
  return changes.map((change) => mapSides(change, toEntry));
}

function mapSides<From, To>(change: ChangedPath<From>, map: (side: From) => To): ChangedPath<To> {
  const { before, after } = change;
  return { ...change, before: before && map(before), after: after && map(after) };
}
