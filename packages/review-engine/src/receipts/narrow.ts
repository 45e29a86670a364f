import {
  describeVersionChanges,
  type FileChange,
  versionOf,
} from "@codex-cc/git-snapshot/internal/snapshots";
import type { Earlier } from "../findings/history.ts";
import type { Rules } from "../rules.ts";
import type { DiffTarget } from "../target.ts";
import { findSuspended } from "./blocking.ts";
import { gatherFileHistories } from "./gather.ts";
import type { PastReviews } from "./receipt.ts";
import { type FileStart, findStarts } from "./starts.ts";

export interface Narrowed {
  /** What is left to review. */
  changes: FileChange[];
  /** The same target, with the versions at which those changes begin. */
  target: DiffTarget;
  /** Every file of the work, whether or not some of it is left. */
  starts: Map<string, FileStart>;
}

/** Cuts a change down to what no review has covered. `placeFindings` places them in the whole of it. */
export async function narrowChange(
  whole: FileChange[],
  target: DiffTarget,
  past: PastReviews & { rules: Rules },
  placeFindings: (paths: Set<string>) => Promise<Earlier>,
  signal: AbortSignal,
): Promise<Narrowed> {
  const { root } = target;
  const files = await gatherFileHistories(whole, target, past.session, signal);
  const { known, placed } = await placeFindings(new Set(files.map(({ path }) => path)));
  const suspended = findSuspended(placed, past.blockOn, past.session?.waived);
  const starts = await findStarts(files, { ...past, root, known, suspended, signal });

  const isLeft = (start: FileStart | undefined) => start && start.version !== start.present;
  const unchanged = whole.filter(({ path, before }) => {
    const start = starts.get(path);
    return isLeft(start) && start?.version === versionOf(before);
  });
  const fromBase = new Set(unchanged.map(({ path }) => path));
  const moved = [...starts].flatMap(([path, start]) =>
    isLeft(start) && !fromBase.has(path) ? { path, from: start.version, to: start.present } : [],
  );
  return {
    changes: [...unchanged, ...(await describeVersionChanges(root, moved, { signal }))],
    target: { ...target, startsAt: new Map(moved.map(({ path, from }) => [path, from])) },
    starts,
  };
}
