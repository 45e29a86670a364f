import type { DescribedEntry } from "../git/objects.ts";
import type { Git } from "../git/run.ts";
import type { ChangedFile } from "./changes.ts";
import { formatHeader } from "./header.ts";
import { computeHunks } from "./hunks.ts";

export interface LineCounts {
  added: number;
  removed: number;
}

interface Section {
  header: string;
  body: Buffer;
  isBinary: boolean;
}

/** Returns each file's patch by its path, to be read. `contents` has every side's bytes by their id. */
export async function renderPatches(
  git: Git,
  changes: ChangedFile[],
  contents: Map<string, Buffer>,
): Promise<Map<string, string>> {
  const sections = await renderSections(git, changes, contents, "--text");
  return new Map([...sections].map(([path, own]) => [path, joinSections(own).toString()]));
}

/** The same as bytes, to be applied. A binary file has no `lines`. */
export async function renderAppliablePatch(
  git: Git,
  changes: ChangedFile[],
  contents: Map<string, Buffer>,
): Promise<{ path: string; patch: Buffer; lines: LineCounts | null }[]> {
  const sections = await renderSections(git, changes, contents, "--binary");
  return [...sections].map(([path, own]) => {
    const lines = own.some(({ isBinary }) => isBinary) ? null : countLines(own);
    return { path, patch: joinSections(own), lines };
  });
}

async function renderSections(
  git: Git,
  changes: ChangedFile[],
  contents: Map<string, Buffer>,
  binaries: "--text" | "--binary",
): Promise<Map<string, Section[]>> {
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
    binaries,
  );
  const sections = new Map<string, Section[]>();
  for (const [at, part] of parts.entries()) {
    const body = hunks.get(at) ?? Buffer.alloc(0);
    const isBinary = body.toString("latin1", 0, 3) === "GIT";
    const header = formatHeader(part, isBinary ? "binary" : body.length > 0 ? "text" : "none");
    sections.set(part.path, [...(sections.get(part.path) ?? []), { header, body, isBinary }]);
  }
  return sections;
}

function joinSections(sections: Section[]): Buffer {
  return Buffer.concat(sections.flatMap(({ header, body }) => [Buffer.from(header), body]));
}

function countLines(sections: Section[]): LineCounts {
  // A body starts with a hunk's `@@` line, so every line that counts follows a line feed.
  const text = sections.map(({ body }) => body.toString("latin1")).join("");
  return { added: text.match(/\n\+/g)?.length ?? 0, removed: text.match(/\n-/g)?.length ?? 0 };
}
