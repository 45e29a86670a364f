import { GitSnapshotError, hasCode, missingObjectError } from "../errors.ts";
import { type ContentKind, kindOfContent, mayBePlaceholder } from "../placeholders.ts";
import { type Git, gitText, joinRecords, runGit } from "./run.ts";

export const GITLINK = "160000";
export const SYMLINK = "120000";
export const EXECUTABLE = "100755";
export const REGULAR = "100644";

/** A tree entry, with the repository that stores its object. */
export interface Entry {
  mode: string;
  id: string;
  store: Git;
}

export interface DescribedEntry extends Entry {
  kind: ContentKind;
  /** Undefined for a gitlink, and for a blob that Git does not have. */
  size: number | undefined;
}

/** For SHA-1 (40 digits) or SHA-256. Git knows both without having stored them. */
export function emptyTree(idLength: number): string {
  return idLength === 40
    ? "4b825dc642cb6eb9a060e54bf8d69288fbee4904"
    : "6ef19b41225c5369f1c104d45d8d85efa9b057b53b14b4b9b939dd74decc5321";
}

export function isObjectId(text: string): boolean {
  return /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(text);
}

/** Keeps anything that Git could take for an option off its command line. */
export function requireObjectId(text: string): string {
  if (!isObjectId(text)) {
    const message = `${JSON.stringify(text)} is not a full object id. Pass a snapshot's tree, or an id from resolveCommit.`;
    throw new GitSnapshotError("missing-object", message);
  }
  return text;
}

/** The id that a revision names. It travels on stdin, so any text is safe. */
export async function resolveName(git: Git, name: string): Promise<string | undefined> {
  if (/[\n\0]/.test(name)) return undefined;
  try {
    const line = await gitText(git, ["cat-file", "--batch-check"], { input: `${name}\n` });
    return /^([0-9a-f]+) (?:commit|tree|tag|blob) \d+$/.exec(line)?.[1];
  } catch (error) {
    // Git dies on a few kinds of name, such as the upstream of a branch that has none.
    if (hasCode(error, "git-failed", "missing-object")) return undefined;
    throw error;
  }
}

/** Returns a function that gives the kind and size of any of `entries`. */
export async function describeEntries(entries: Entry[]): Promise<(entry: Entry) => DescribedEntry> {
  const blobs = entries.filter(({ mode }) => mode !== GITLINK);
  const sizes = await fromEachStore(blobs, readSizes);
  const possiblePlaceholders = await readContents(
    blobs.filter(({ id }) => mayBePlaceholder(sizes.get(id) ?? 0)),
  );
  return (entry) => {
    if (entry.mode === GITLINK) return { ...entry, kind: "submodule", size: undefined };
    const bytes = possiblePlaceholders.get(entry.id);
    const kind = entry.mode === SYMLINK ? "symlink" : bytes ? kindOfContent(bytes) : "file";
    return { ...entry, kind, size: sizes.get(entry.id) };
  };
}

/** Returns the content of each object by its id. The caller has checked the sizes. */
export function readContents(objects: Omit<Entry, "mode">[]): Promise<Map<string, Buffer>> {
  return fromEachStore(objects, readBatch);
}

/** Returns the first bytes of a blob of any size. */
export async function readStart({ store, id }: Entry, length: number): Promise<Buffer> {
  const { stdout } = await runGit(store, ["cat-file", "blob", id], { enoughBytes: length });
  return stdout.subarray(0, length);
}

async function fromEachStore<Value>(
  objects: Omit<Entry, "mode">[],
  read: (git: Git, ids: string[]) => Promise<[string, Value][]>,
): Promise<Map<string, Value>> {
  const stores = new Map<Git, Set<string>>();
  for (const { store, id } of objects)
    stores.set(store, (stores.get(store) ?? new Set<string>()).add(id));
  const values = new Map<string, Value>();
  for (const [store, ids] of stores) {
    for (const [id, value] of await read(store, [...ids])) values.set(id, value);
  }
  return values;
}

async function readSizes(git: Git, ids: string[]): Promise<[string, number][]> {
  const check = (present: string[]) =>
    gitText(git, ["cat-file", "--batch-check", "--buffer"], { input: joinRecords(present, "\n") });
  const text = await check(ids).catch(async (error: unknown) => {
    // In a partial clone, some versions of Git die on a blob that they may not fetch.
    if (!hasCode(error, "missing-object")) throw error;
    return check(await keepPresent(git, ids));
  });
  return [...text.matchAll(/^(\w+) blob (\d+)$/gm)].map(([, id = "", size]) => [id, Number(size)]);
}

async function keepPresent(git: Git, ids: string[]): Promise<string[]> {
  const args = ["rev-list", "--objects", "--missing=allow-any", "--ignore-missing", "--stdin"];
  return (await gitText(git, args, { input: joinRecords(ids, "\n") })).match(/^\w+/gm) ?? [];
}

async function readBatch(git: Git, ids: string[]): Promise<[string, Buffer][]> {
  const input = joinRecords(ids, "\n");
  const { stdout } = await runGit(git, ["cat-file", "--batch", "--buffer"], { input });
  let at = 0;
  return ids.map((id) => {
    const start = stdout.indexOf("\n", at) + 1;
    const size = Number(stdout.toString("latin1", at, start).split(" ")[2]);
    if (Number.isNaN(size)) throw missingObjectError(id);
    at = start + size + 1;
    return [id, stdout.subarray(start, start + size)];
  });
}
