import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withTemporaryFolder } from "../disk/temporary.ts";
import { isolateIn } from "../git/isolate.ts";
import type { DescribedEntry } from "../git/objects.ts";
import { type Git, runGit } from "../git/run.ts";
import { toBytes } from "../paths.ts";
import type { ChangedFile } from "./changes.ts";

export interface LineCounts {
  added: number;
  removed: number;
}

interface Section {
  header: string;
  body: Buffer;
  isBinary: boolean;
}

/** Returns each change's patch, to be read. `contents` has every side's bytes by their id. */
export async function renderPatches(
  git: Git,
  changes: ChangedFile[],
  contents: Map<string, Buffer>,
): Promise<Map<ChangedFile, string>> {
  const sections = await renderSections(git, changes, contents, "--text");
  return new Map([...sections].map(([change, own]) => [change, joinSections(own).toString()]));
}

/** The same as bytes, to be applied. A binary file has no `lines`. */
export async function renderAppliablePatch(
  git: Git,
  changes: ChangedFile[],
  contents: Map<string, Buffer>,
): Promise<{ path: string; patch: Buffer; lines: LineCounts | null }[]> {
  const sections = await renderSections(git, changes, contents, "--binary");
  return [...sections].map(([{ path }, own]) => {
    const lines = own.some(({ isBinary }) => isBinary) ? null : countLines(own);
    return { path, patch: joinSections(own), lines };
  });
}

async function renderSections(
  git: Git,
  changes: ChangedFile[],
  contents: Map<string, Buffer>,
  binaries: "--text" | "--binary",
): Promise<Map<ChangedFile, Section[]>> {
  // The format shows a file that became a symlink, or the reverse, as a deletion and an addition.
  const parts = changes.flatMap((change) =>
    (change.before && change.after && change.before.kind !== change.after.kind
      ? [
          { ...change, after: null },
          { ...change, before: null },
        ]
      : [change]
    ).map((part) => ({ ...part, change })),
  );
  const bytesOf = (side: DescribedEntry | null) => contents.get(side?.id ?? "") ?? Buffer.alloc(0);
  const hunks = await computeHunks(
    git,
    parts.map(({ before, after }) => [bytesOf(before), bytesOf(after)]),
    binaries,
  );
  const sections = new Map<ChangedFile, Section[]>();
  for (const [at, part] of parts.entries()) {
    const body = hunks.get(at) ?? Buffer.alloc(0);
    const isBinary = body.toString("latin1", 0, 3) === "GIT";
    const header = formatHeader(part, isBinary ? "binary" : body.length > 0 ? "text" : "none");
    sections.set(part.change, [...(sections.get(part.change) ?? []), { header, body, isBinary }]);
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

/** The lines that Git puts before a file's `body`. */
function formatHeader(
  { path, renamed_from, before, after }: ChangedFile,
  body: "none" | "text" | "binary",
): string {
  const [oldName, newName] = [quote(`a/${renamed_from ?? path}`), quote(`b/${path}`)];
  const lines = [`diff --git ${oldName} ${newName}`];
  if (!before) lines.push(`new file mode ${after?.mode}`);
  else if (!after) lines.push(`deleted file mode ${before.mode}`);
  else if (before.mode !== after.mode)
    lines.push(`old mode ${before.mode}`, `new mode ${after.mode}`);
  if (renamed_from) lines.push(`rename from ${quote(renamed_from)}`, `rename to ${quote(path)}`);
  if (body === "binary") {
    // `git apply` takes a binary patch only with both whole ids.
    const none = "0".repeat((before ?? after)?.id.length ?? 0);
    lines.push(`index ${before?.id ?? none}..${after?.id ?? none}`);
  }
  if (body === "text") {
    // The tab tells `patch` where a name with spaces ends.
    const end = (name: string) => (name.includes(" ") ? `${name}\t` : name);
    lines.push(
      `--- ${before ? end(oldName) : "/dev/null"}`,
      `+++ ${after ? end(newName) : "/dev/null"}`,
    );
  }
  return `${lines.join("\n")}\n`;
}

function quote(name: string): string {
  const escaped = name.replace(/["\\]/g, "\\$&").replace(/[\p{Control}\p{Surrogate}]/gu, toOctal);
  return escaped === name ? name : `"${escaped}"`;
}

function toOctal(character: string): string {
  return [...toBytes(character)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
}

/**
 * Returns the hunks of each pair of contents that differ, by the pair's position. They are compared
 * as numbered files outside any repository. One process thus serves every submodule, and no
 * attribute or setting can hide a line or start a program. `binaries` is how to show binary files.
 */
async function computeHunks(
  git: Git,
  pairs: [Buffer, Buffer][],
  binaries: "--text" | "--binary",
): Promise<Map<number, Buffer>> {
  const hunks = new Map<number, Buffer>();
  if (pairs.length === 0) return hunks;
  const { stdout } = await withTemporaryFolder((folder) => {
    for (const side of ["a", "b"]) mkdirSync(join(folder, side));
    for (const [at, [before, after]] of pairs.entries()) {
      if (before.length > 0) writeFileSync(join(folder, "a", String(at)), before);
      if (after.length > 0) writeFileSync(join(folder, "b", String(at)), after);
    }
    const flags = [
      "--no-index",
      binaries,
      "--no-renames",
      "--no-prefix",
      "--no-ext-diff",
      "--no-textconv",
    ];
    return runGit(isolateIn(git, folder), ["diff", ...flags, "a", "b"], { allowedExitCode: 1 });
  });
  // Every line of a hunk has a prefix, so content cannot pass for a header.
  for (const section of stdout
    .toString("latin1")
    .split(/(?<=^|\n)diff --git [ab]\//)
    .slice(1)) {
    const start = section.search(/\n(@@|GIT binary patch\n)/) + 1;
    hunks.set(Number.parseInt(section), Buffer.from(section.slice(start), "latin1"));
  }
  return hunks;
}
