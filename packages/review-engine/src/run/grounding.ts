import { relative, resolve, sep } from "node:path";
import { isWithin, realPath } from "@codex-cc/git-snapshot/internal";
import type { ClaimedFinding } from "@codex-cc/review-schema/internal";
import { type Anchor, findLines, hashLines, makeAnchor } from "../findings/anchor.ts";
import type { CheckedFinding } from "../findings/events.ts";
import { groupBy } from "../group.ts";
import { toExcerpt } from "../text.ts";
import { linesOf, type Source, type Sources } from "./sources.ts";

type Grounding = Pick<CheckedFinding, "grounded" | "excerpt">;

/** One finding of an answer, with what the reviewed code says of it. */
export interface Claim {
  finding: CheckedFinding;
  sameAs: string | null;
  /** The hashes of its file's lines after the change. */
  fileHashes: number[];
  anchor: Anchor | null;
  /** See `Reported`. */
  scoreBefore: number;
}

const UNGROUNDED: Grounding = { grounded: false, excerpt: null };

/** Checks each finding against the reviewed code. */
export async function groundFindings(
  findings: ClaimedFinding[],
  root: string,
  sources: Sources,
): Promise<Claim[]> {
  const claims: Claim[] = [];
  for (const [path, own] of groupBy(findings, ({ file }) => workspacePath(root, file))) {
    const [before, after] = path
      ? await Promise.all([sources.before(path), sources.after(path)])
      : [];
    const [oldFile, file] = [hashLines(linesOf(before)), hashLines(linesOf(after))];
    for (const { same_as: sameAs = null, ...stated } of own) {
      const finding = { ...stated, file: path ?? stated.file, ...ground(stated, before, after) };
      const { line_start: start, line_end: end, grounded } = finding;
      const anchor = grounded && end <= file.length ? makeAnchor(file, { start, end }) : null;
      const scoreBefore = (anchor && findLines(anchor, oldFile))?.score ?? -1;
      claims.push({ finding, sameAs, fileHashes: file, anchor, scoreBefore });
    }
  }
  return claims;
}

/** The lines must exist after the change, or be among those that it deleted. */
function ground(
  { line_start: start, line_end: end }: ClaimedFinding,
  before: Source | undefined,
  after: Source | undefined,
): Grounding {
  if (start < 1 || end < start) return UNGROUNDED;
  if (after?.kind === "opaque") return { grounded: end <= after.lineCount, excerpt: null };
  const lines = linesOf(after);
  if (end <= lines.length)
    return { grounded: true, excerpt: toExcerpt(lines.slice(start - 1, end)) };

  if (before?.kind === "opaque") return { grounded: !after, excerpt: null };
  const oldLines = linesOf(before);
  if (end > oldLines.length) return UNGROUNDED;
  const range = oldLines.slice(start - 1, end);
  // Lines that only moved up were not deleted.
  const countIn = (all: string[]) => {
    const wanted = new Set(range);
    return all.filter((line) => wanted.has(line)).length;
  };
  return countIn(lines) < countIn(oldLines)
    ? { grounded: true, excerpt: toExcerpt(range) }
    : UNGROUNDED;
}

/** A model's path, relative to the workspace, or `undefined` if it leads outside. */
function workspacePath(root: string, file: string): string | undefined {
  const path = resolve(root, file);
  const inside = [path, realPath(path)].find((each) => isWithin(root, each));
  return inside && (relative(root, inside).replaceAll(sep, "/") || undefined);
}
