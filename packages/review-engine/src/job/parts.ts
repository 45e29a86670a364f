// What each run of Codex is given.
import type { FileCoverage } from "@codex-cc/review-schema";
import { findShownLines } from "../change/rows.ts";
import type { Earlier } from "../findings/history.ts";
import { type Closable, offerFindings } from "../findings/offer.ts";
import { groupBy } from "../group.ts";
import { chooseInstructions } from "../rules.ts";
import { BYTES_PER_TOKEN, CODEX_OWN_BYTES, MIN_PART_BYTES, packParts, type Patch } from "./pack.ts";
import { type Brief, type Share, writePrompt } from "./prompt.ts";
import { totalBytes } from "./runs.ts";

/** Two parts of this share hold any part, and only a file that is most of it is cut. */
const SHARE_AFTER_SPLIT = 0.7;

/** One run of Codex. */
export interface Part extends Share {
  patches: Patch[];
  files: string[];
  prompt: string;
  /** For its first request. What the reviewer then reads and writes comes on top. */
  estimatedTokens: number;
}

/** What parts are written from. */
export interface Outline extends Brief, Closable {
  /** Each file's state if every part gets a valid answer. `null` where the files are not known. */
  coverage: FileCoverage[] | null;
  /** The changed paths that are left out of the work. */
  outside: string[];
  earlier: Earlier;
}

/** `replaced` is the part that they take the place of. */
export function writeParts(plan: Outline, packed: Patch[][], replaced?: Part): Part[] {
  const { coverage, outside, earlier } = plan;
  const inState = (...states: string[]) =>
    (coverage ?? []).filter(({ state }) => states.includes(state));
  const toReview = [...inState("reviewed", "unread").map(({ path }) => path), ...outside];
  const pieces = groupBy(packed.flat(), ({ path }) => path);
  const oldNames = new Map(coverage?.map(({ path, renamed_from }) => [path, renamed_from]));
  const isElsewhereToo = new Set(replaced?.elsewhere);
  return packed.map((patches, at) => {
    const own = groupBy(patches, ({ path }) => path);
    const hasWhole = (path: string) =>
      own.has(path) &&
      own.get(path)?.length === pieces.get(path)?.length &&
      !isElsewhereToo.has(path);
    const shown = new Map([...own].map(([path, texts]) => [path, findShownLines(texts)]));
    const names = [...own.keys()].flatMap((path) => [path, oldNames.get(path) ?? path]);
    return toPart(patches, plan, {
      instructions: chooseInstructions(plan.policy.rules, names),
      diff: patches.map(({ text }) => text).join(""),
      elsewhere: toReview.filter((path) => !hasWhole(path)),
      skipped: inState("skipped"),
      offers: offerFindings(earlier.placed, shown, plan),
      isFirst: at === 0 && (replaced?.isFirst ?? true),
    });
  });
}

/** Returns nothing if that would take more than `maxParts`, or the diff is too small a share of the request for it to help. */
export function splitPart(plan: Outline, part: Part, maxParts: number): Part[] | undefined {
  const size = Math.ceil(totalBytes(part.patches) * SHARE_AFTER_SPLIT);
  if (size < MIN_PART_BYTES) return undefined;
  const packed = packParts(part.patches, Infinity, size);
  return packed.length <= maxParts ? writeParts(plan, packed, part) : undefined;
}

export function toPart(patches: Patch[], brief: Brief, share: Share): Part {
  const prompt = writePrompt(brief, share);
  const bytes = CODEX_OWN_BYTES[brief.policy.reviewer] + Buffer.byteLength(prompt);
  return {
    ...share,
    patches,
    files: [...new Set(patches.map(({ path }) => path))],
    prompt,
    estimatedTokens: Math.ceil(bytes / BYTES_PER_TOKEN),
  };
}
