import { mapBounded } from "../concurrency.ts";
import { type GitOptions, withGit } from "../git/call.ts";
import { type DescribedEntry, readContents, readStart } from "../git/objects.ts";
import type { Git } from "../git/run.ts";
import { MAX_COMPARED_BYTES } from "../limits.ts";
import { inBatches, smallestFirst } from "./batches.ts";
import { type ChangedFile, leastPatchSize, sidesOf, sizeOfSides } from "./changes.ts";
import { attachStores, type FileChange } from "./file-changes.ts";
import { renderPatches } from "./render.ts";
import { encodingOf, looksBinary, TESTED_BYTES, toText } from "./text.ts";

/** Above this size, a process that reads only a blob's start is quicker than reading all of it. */
const LARGE_BLOB_BYTES = 1_048_576;

type NotText = "binary" | "stand-in" | "lfs-pointer" | "submodule";

type ReasonForNoPatch =
  | NotText
  /** A partial clone lacks one of its sides. */
  | "not-fetched"
  /** One of its sides is over both 16 MiB and `maxBytes`. */
  | "too-large"
  /** It does not fit into what smaller patches left of `maxBytes`. */
  | "over-budget";

export type FilePatch = { path: string } & (
  | { kind: "text"; text: string }
  | { kind: ReasonForNoPatch }
);

/** A change as text. `before` and `after` are the whole contents. */
export interface ComparedFile {
  path: string;
  patch: string;
  before: string;
  after: string;
  /** Before and after. A side that does not exist is UTF-8. */
  encodings: string[];
}

export interface PatchOptions extends GitOptions {
  maxBytes: number;
  /** Picks the files whose names say that they are text. */
  isSource?(this: void, path: string): boolean;
  /** How much content to compare of files that cannot fit unless `rewrite` shortens their patches. */
  maxBytesToShorten?: number;
  /** Replaces the patch of the change at index `at`. `undefined` says that it cannot fit. */
  rewrite?(this: void, file: ComparedFile, at: number): Promise<string | undefined> | string;
}

/**
 * Returns each change's patch, or why it has none. The patches total at most `maxBytes`, and the
 * smallest get the room. A file that has become text is shown whole, as a new one.
 */
export function readPatches(
  root: string,
  changes: FileChange[],
  options: PatchOptions,
): Promise<FilePatch[]> {
  const { maxBytes, isSource, maxBytesToShorten = 0 } = options;
  return withGit(root, options, async (git) => {
    const stored = attachStores(git, changes);
    const { evenAsSource, otherwise, lastRead } = await findBinaries(stored.flatMap(sidesOf));
    const files = stored.map((file, at) => {
      const binaries = isSource?.(file.path) ? evenAsSource : otherwise;
      const hasBecomeText = whyNotText(file.before, binaries) && file.after;
      const change = hasBecomeText ? { ...file, before: null } : file;
      return { ...change, at, reason: findReasonForNoPatch(change, binaries, maxBytes) };
    });
    const textFiles = files.filter(({ reason }) => !reason);
    const tooLong = textFiles.filter((file) => leastPatchSize(file) > maxBytes);
    const comparable = [
      ...textFiles.filter((file) => leastPatchSize(file) <= maxBytes),
      ...smallestFirst(tooLong, sizeOfSides, maxBytesToShorten),
    ];
    const texts = await renderSmallest(git, comparable, lastRead, options);
    return files.map(({ path, at, reason = "over-budget" }) => {
      const text = texts.get(at);
      return text === undefined ? { path, kind: reason } : { path, kind: "text", text };
    });
  });
}

function findReasonForNoPatch(
  change: ChangedFile,
  binaries: Set<string>,
  maxBytes: number,
): ReasonForNoPatch | undefined {
  const { before, after } = change;
  const notText = whyNotText(after ?? before, binaries);
  if (notText) return notText;
  const sizes = sidesToCompare(change).map(({ size }) => size);
  if (sizes.includes(undefined)) return "not-fetched";
  const isTooLarge = sizes.some((size = 0) => size > Math.max(MAX_COMPARED_BYTES, maxBytes));
  return isTooLarge ? "too-large" : undefined;
}

/** A change of mode or name alone needs no content. */
function sidesToCompare(change: ChangedFile): DescribedEntry[] {
  const { before, after } = change;
  return before?.id === after?.id && before?.kind === after?.kind ? [] : sidesOf(change);
}

function whyNotText(side: DescribedEntry | null, binaries: Set<string>): NotText | undefined {
  if (!side || side.kind === "symlink") return undefined;
  if (side.kind !== "file") return side.kind;
  return binaries.has(side.id) ? "binary" : undefined;
}

async function renderSmallest(
  git: Git,
  changes: (ChangedFile & { at: number })[],
  known: Map<string, Buffer>,
  { maxBytes, rewrite = ({ patch }) => patch }: PatchOptions,
): Promise<Map<number, string>> {
  // Kept as bytes, because a piece of a string would hold its whole batch in memory.
  let kept: { at: number; patch: Buffer }[] = [];
  for (const batch of inBatches(changes, sizeOfSides)) {
    const unread = batch.flatMap(sidesToCompare).filter(({ id }) => !known.has(id));
    const contents = new Map([...known, ...(await readContents(unread))]);
    const bytesOf = (side: DescribedEntry | null) => contents.get(side?.id ?? "") ?? Buffer.of();
    const texts = new Map(batch.flatMap(sidesOf).map((side) => [side.id, toText(bytesOf(side))]));
    const asUtf8 = new Map([...texts].map(([id, text]) => [id, Buffer.from(text)]));
    const patches = await renderPatches(git, batch, asUtf8);
    for (const change of batch) {
      const { at, path } = change;
      const sides = [change.before, change.after];
      const [before = "", after = ""] = sides.map((side) => texts.get(side?.id ?? ""));
      const encodings = sides.map((side) => encodingOf(bytesOf(side)));
      const patch = await rewrite(
        { path, patch: patches.get(change) ?? "", before, after, encodings },
        at,
      );
      if (patch !== undefined) kept.push({ at, patch: Buffer.from(patch) });
    }
    kept = smallestFirst(kept, ({ patch }) => patch.length, maxBytes);
  }
  return new Map(kept.map(({ at, patch }) => [at, patch.toString()]));
}

/**
 * Returns the ids of the binary files among `entries`. Attributes have no say in it. `lastRead` has
 * the last batch of contents, which for a usual change is all of them, to save reading them again.
 */
async function findBinaries(
  entries: DescribedEntry[],
): Promise<{ evenAsSource: Set<string>; otherwise: Set<string>; lastRead: Map<string, Buffer> }> {
  const files = entries.filter(({ kind, size }) => kind === "file" && size !== undefined);
  const sizeOf = ({ size = 0 }: DescribedEntry) => size;
  const [evenAsSource, otherwise] = [new Set<string>(), new Set<string>()];
  const test = (id: string, bytes: Buffer) => {
    if (looksBinary(bytes, true)) evenAsSource.add(id);
    if (looksBinary(bytes, false)) otherwise.add(id);
  };

  const small = files.filter((file) => sizeOf(file) <= LARGE_BLOB_BYTES);
  let lastRead = new Map<string, Buffer>();
  for (const batch of inBatches(small, sizeOf)) {
    lastRead = await readContents(batch);
    for (const [id, bytes] of lastRead) test(id, bytes);
  }
  const large = files.filter((file) => sizeOf(file) > LARGE_BLOB_BYTES);
  await mapBounded(large, async (file) => test(file.id, await readStart(file, TESTED_BYTES)));
  return { evenAsSource, otherwise, lastRead };
}
