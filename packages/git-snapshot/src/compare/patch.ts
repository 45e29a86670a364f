import { type GitOptions, withGit } from "../git/call.ts";
import { type DescribedEntry, readContents } from "../git/objects.ts";
import type { Git } from "../git/run.ts";
import { MAX_COMPARED_BYTES } from "../limits.ts";
import { type ChangedPath, findChanges } from "./changes.ts";
import { formatHeader } from "./header.ts";
import { computeHunks } from "./hunks.ts";

export interface Patch {
  /** In Git's format, with whole files only. */
  text: string;
  /** Every changed path that `text` does not show. */
  omitted: Omission[];
}

export interface Omission {
  path: string;
  reason: "budget" | "binary" | "stand-in" | "lfs-pointer" | "submodule";
}

type ChangedFile = ChangedPath<DescribedEntry>;

/** Renders the change as a patch of at most `maxBytes`, giving the room to the smallest files first. */
export function patchSnapshots(
  root: string,
  from: string,
  to: string,
  options: GitOptions & { maxBytes: number },
): Promise<Patch> {
  const { maxBytes } = options;
  return withGit(root, options, async (git) => {
    const changes = await findChanges(git, from, to);
    const candidates = smallestFirst(
      changes.filter((change) => !placeholderOf(change) && mayFit(change, maxBytes)),
      ({ before, after }) => (before?.size ?? 0) + (after?.size ?? 0),
      Math.max(MAX_COMPARED_BYTES, 2 * maxBytes),
    );
    const contents = await readContents(candidates.flatMap(sidesOf));
    const binary = new Set(
      candidates.filter((change) =>
        sidesOf(change).some(({ id }) => contents.get(id)?.includes(0)),
      ),
    );
    const sections = await render(
      git,
      candidates.filter((change) => !binary.has(change)),
      contents,
    );
    const shown = new Map(
      smallestFirst([...sections], ([, text]) => Buffer.byteLength(text), maxBytes),
    );
    return {
      text: changes.map(({ path }) => shown.get(path) ?? "").join(""),
      omitted: changes
        .filter(({ path }) => !shown.has(path))
        .map((change) => ({
          path: change.path,
          reason: placeholderOf(change) ?? (binary.has(change) ? "binary" : "budget"),
        })),
    };
  });
}

function placeholderOf({ before, after }: ChangedFile): Omission["reason"] | undefined {
  const kinds = ["submodule", "stand-in", "lfs-pointer"] as const;
  return kinds.find((kind) => before?.kind === kind || after?.kind === kind);
}

/** A patch is at least as long as the change in size. A blob that Git lacks has no size to fit. */
function mayFit(change: ChangedFile, maxBytes: number): boolean {
  const growth = Math.abs((change.after?.size ?? 0) - (change.before?.size ?? 0));
  return growth <= maxBytes && sidesOf(change).every(({ size }) => size !== undefined);
}

function smallestFirst<Item>(items: Item[], sizeOf: (item: Item) => number, room: number): Item[] {
  let used = 0;
  return items
    .map((item) => ({ item, size: sizeOf(item) }))
    .sort((a, b) => a.size - b.size)
    .filter(({ size }) => (used += size) <= room)
    .map(({ item }) => item);
}

/** Returns each path's part of the patch. */
async function render(
  git: Git,
  changes: ChangedFile[],
  contents: Map<string, Buffer>,
): Promise<Map<string, string>> {
  // The format shows a file that became a symlink, or the reverse, as a deletion and an addition.
  const parts = changes.flatMap((change) =>
    change.before && change.after && change.before.kind !== change.after.kind
      ? [
          { ...change, after: null },
          { ...change, before: null },
        ]
      : [change],
  );
  const bytesOf = (side: DescribedEntry | null) => contents.get(side?.id ?? "") ?? Buffer.alloc(0);
  const hunks = await computeHunks(
    git,
    parts.map(({ before, after }) => [bytesOf(before), bytesOf(after)]),
  );
  const sections = new Map<string, string>();
  for (const [at, part] of parts.entries()) {
    const body = hunks.get(at) ?? "";
    sections.set(
      part.path,
      (sections.get(part.path) ?? "") + formatHeader(part, body !== "") + body,
    );
  }
  return sections;
}

function sidesOf({ before, after }: ChangedFile): DescribedEntry[] {
  return [before, after].filter((side) => side !== null);
}
