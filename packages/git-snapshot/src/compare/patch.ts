import { type GitOptions, withGit } from "../git/call.ts";
import { readContents } from "../git/objects.ts";
import { MAX_COMPARED_BYTES } from "../limits.ts";
import { type ChangedFile, findChanges, leastPatchSize, sidesOf, sizeOfSides } from "./changes.ts";
import { renderPatches } from "./render.ts";
import { smallestFirst } from "./batches.ts";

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
      sizeOfSides,
      Math.max(MAX_COMPARED_BYTES, 2 * maxBytes),
    );
    const contents = await readContents(candidates.flatMap(sidesOf));
    const binary = new Set(
      candidates.filter((change) =>
        sidesOf(change).some(({ id }) => contents.get(id)?.includes(0)),
      ),
    );
    const sections = await renderPatches(
      git,
      candidates.filter((change) => !binary.has(change)),
      contents,
    );
    const shown = new Map(
      smallestFirst([...sections], ([, text]) => Buffer.byteLength(text), maxBytes),
    );
    return {
      text: changes.map((change) => shown.get(change) ?? "").join(""),
      omitted: changes
        .filter((change) => !shown.has(change))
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

/** A blob that Git lacks has no size to fit. */
function mayFit(change: ChangedFile, maxBytes: number): boolean {
  return (
    leastPatchSize(change) <= maxBytes && sidesOf(change).every(({ size }) => size !== undefined)
  );
}
