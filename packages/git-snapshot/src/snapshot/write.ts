import { emptyTree } from "../git/objects.ts";
import type { Repository } from "../git/repository.ts";
import { configure, type Git, gitText } from "../git/run.ts";
import { fitsCommandLine, FOLDER, listTree, makeTree, type TreeEntry } from "../git/trees.ts";
import { LARGE_INDEX_BYTES, MAX_CHANGED_FOLDER_ENTRIES } from "../limits.ts";
import { parentsOf } from "../paths.ts";
import { editIndex, type IndexEdit, listIndex, updatePaths } from "./index-file.ts";
import type { PrivateIndex } from "./private-index.ts";
import type { Status } from "./status.ts";
import type { StoredTree } from "./types.ts";

/** What turns the index into the working tree. */
export interface IndexChanges {
  edits: IndexEdit[];
  /** Paths that Git reads and stores itself. */
  plain: string[];
}

/**
 * Stores the index's tree with the changes made. Git would read and write every entry twice for
 * that, so in a large repository only the changed folders are put in an index. The id is the same.
 */
export async function writeTree(
  repository: Repository,
  index: PrivateIndex,
  status: Status,
  changes: IndexChanges,
  temporaryPath: () => string,
): Promise<StoredTree> {
  const idLength = repository.headTree.length;
  const entries =
    index.bytes >= LARGE_INDEX_BYTES && status.head === repository.head
      ? await listChangedFolders(repository, status, changes)
      : undefined;
  if (!entries) {
    const warnings = await apply(index.open(), changes, idLength);
    // A partial clone lacks the blobs outside its sparse checkout.
    return { tree: await gitText(index.open(), ["write-tree", "--missing-ok"]), warnings };
  }

  // Unchanged files of those folders go in too: Git converts line ends by the .gitattributes among
  // them, and by what a changed file held before.
  const files = entries.filter(({ mode }) => mode !== FOLDER);
  const indexed = [...files.map(({ path, ...entry }) => ({ path, entry })), ...status.staged];
  const git = configure(repository.git, { GIT_INDEX_FILE: temporaryPath() });
  const edits = [...indexed, ...changes.edits];
  const warnings = await apply(git, { ...changes, edits }, idLength);
  const stored = await listIndex(git);
  // A file replaces all that was at or below its path, even what a sparse checkout had left out.
  const taken = new Set(stored.map(({ path }) => path));
  const untouched = entries.filter(
    ({ path, mode }) => mode === FOLDER && !parentsOf(`${path}/`).some((each) => taken.has(each)),
  );
  const tree = await makeTree(git, [...untouched, ...stored]);
  return { tree: tree ?? emptyTree(idLength), warnings };
}

/** What HEAD has in the folders that lead to a change, unless that is too much to be quicker. */
async function listChangedFolders(
  { git, headTree }: Repository,
  { staged }: Status,
  { edits, plain }: IndexChanges,
): Promise<TreeEntry[] | undefined> {
  const paths = [...[...staged, ...edits].map(({ path }) => path), ...plain];
  const folders = [...new Set(paths.flatMap(parentsOf))].map((folder) => `${folder}/`);
  if (!fitsCommandLine(folders)) return undefined;
  const entries = await listTree(git, [headTree, "--", ".", ...folders]);
  return entries.length + paths.length <= MAX_CHANGED_FOLDER_ENTRIES ? entries : undefined;
}

async function apply(
  git: Git,
  { edits, plain }: IndexChanges,
  idLength: number,
): Promise<string[]> {
  return [
    ...(await editIndex(git, edits, idLength)),
    ...(await updatePaths(git, ["--add", "--remove", "--replace"], plain)),
  ];
}
