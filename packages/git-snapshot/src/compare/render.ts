import type { DescribedEntry } from "../git/objects.ts";
import type { Git } from "../git/run.ts";
import type { ChangedFile } from "./changes.ts";
import { formatHeader } from "./header.ts";
import { computeHunks } from "./hunks.ts";

/** Returns each file's patch by its path. `contents` has every side's bytes by their id. */
export async function renderPatches(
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
