import { relative, resolve, sep } from "node:path";
import { isWithin, realPath } from "@codex-cc/git-snapshot/internal/workspace";
import type { ClaimedFinding } from "@codex-cc/review-schema/internal";
import { linesOf, maskedLinesOf, type Source, sourcesOf, withoutText } from "../change/sources.ts";
import {
  type Anchor,
  findLines,
  hashLines,
  type LineHash,
  makeAnchor,
} from "../findings/anchor.ts";
import type { CheckedFinding } from "../findings/events.ts";
import { groupBy } from "../group.ts";
import type { Conversation } from "../request/conversation.ts";
import { checkQuote } from "../request/quote.ts";
import type { Target } from "../target.ts";
import { toExcerpt } from "../text.ts";

type Grounding = Pick<CheckedFinding, "grounded" | "excerpt"> & { line_end?: number };

/** A file on one side of the change. `lines` are masked, and empty if it may not be quoted. */
interface Side {
  lineCount: number;
  lines: string[];
}

/** One finding of an answer, with what the reviewed code says of it. */
export interface Claim {
  finding: CheckedFinding;
  sameAs: string | null;
  /** The hashes of its file's lines after the change. */
  fileHashes: LineHash[];
  anchor: Anchor | null;
  /** See `Reported`. */
  scoreBefore: number;
}

const UNGROUNDED: Grounding = { grounded: false, excerpt: null };

/** Checks each finding against the reviewed code and the user's words. A file that `isPrivate` picks is never quoted. */
export async function groundFindings(
  findings: ClaimedFinding[],
  target: Target,
  {
    isPrivate,
    conversation,
    signal,
  }: {
    isPrivate: (path: string) => boolean;
    conversation: Conversation | undefined;
    signal: AbortSignal;
  },
): Promise<Claim[]> {
  const { root } = target;
  const sources = withoutText(sourcesOf(target, signal), isPrivate);
  const claims: Claim[] = [];
  for (const [path = "", own] of groupBy(findings, ({ file }) => workspacePath(root, file))) {
    const [before, after] = path
      ? await Promise.all([sources.before(path), sources.after(path)])
      : [];
    const sides = [await toSide(before, path), await toSide(after, path)] as const;
    const [oldFile, file] = [hashLines(linesOf(before)), hashLines(linesOf(after))];
    for (const { same_as: sameAs = null, request_quote: quote, ...stated } of own) {
      const finding = {
        ...stated,
        file: path || stated.file,
        ...ground(stated, ...sides),
        ...checkQuote(quote, conversation),
      };
      const { line_start: start, line_end: end, grounded } = finding;
      const anchor = grounded && end <= file.length ? makeAnchor(file, { start, end }) : null;
      const scoreBefore = (anchor && findLines(anchor, oldFile))?.score ?? -1;
      claims.push({ finding, sameAs, fileHashes: file, anchor, scoreBefore });
    }
  }
  return claims;
}

async function toSide(source: Source | undefined, path: string): Promise<Side | undefined> {
  if (source?.kind !== "text") return source && { lineCount: source.lineCount, lines: [] };
  const lines = await maskedLinesOf(source, path);
  return { lineCount: lines.length, lines };
}

/** The first line must exist after the change, or the lines be among those that it deleted. */
function ground(
  { line_start: start, line_end: end }: ClaimedFinding,
  before: Side | undefined,
  after: Side | undefined,
): Grounding {
  if (start < 1 || end < start) return UNGROUNDED;
  const groundIn = ({ lines, lineCount }: Side) => ({
    grounded: true,
    line_end: Math.min(end, lineCount),
    excerpt: lines.length > 0 ? toExcerpt(lines.slice(start - 1, end)) : null,
  });
  if (after && start <= after.lineCount) return groundIn(after);
  if (before && before.lines.length === 0)
    return after ? UNGROUNDED : { grounded: true, excerpt: null };
  if (!before || start > before.lineCount || (after && after.lineCount > after.lines.length))
    return UNGROUNDED;

  // Lines that only moved up were not deleted.
  const cited = new Set(before.lines.slice(start - 1, end));
  const countIn = (side: Side | undefined) =>
    side?.lines.filter((line) => cited.has(line)).length ?? 0;
  return countIn(after) < countIn(before) ? groundIn(before) : UNGROUNDED;
}

/** A model's path, relative to the workspace, or `undefined` if it leads outside. */
function workspacePath(root: string, file: string): string | undefined {
  const path = resolve(root, file);
  const inside = [path, realPath(path)].find((each) => isWithin(root, each));
  return inside && (relative(root, inside).replaceAll(sep, "/") || undefined);
}
