import type { DiffTarget } from "../target.ts";
import { contains, findLines, overlap } from "./anchor.ts";
import { filesOf } from "./fold.ts";
import type { Earlier } from "./history.ts";
import { hasFiles, type PlacedFinding } from "./place.ts";
import type { Shown } from "./shown.ts";

/**
 * Whether this change is the code that a finding is about, so that a reviewer's silence resolves it.
 * `shown` is what the diff shows of the finding's own file. Its offer quotes any lines that the diff lacks.
 */
export function isReviewOfFinding(
  placed: PlacedFinding,
  shown: Shown | undefined,
  target: DiffTarget,
  earlier: Earlier,
): boolean {
  const { tracked, hasLines, range, rangeBefore } = placed;
  const { scene, present } = earlier;
  const { file } = tracked.finding;

  if (!hasLines && rangeBefore) {
    const isStillThere =
      tracked.anchor && findLines(tracked.anchor, present.get(file)?.hashes ?? []);
    return !isStillThere && (shown?.before ?? []).some((hunk) => overlap(hunk, rangeBefore));
  }

  const isOlderCommit =
    target.head !== tracked.change.head &&
    filesOf(tracked).some((path) => scene.after.get(path)?.version !== present.get(path)?.version);
  if (isOlderCommit) return false;

  const isInDiff = hasLines ? overlap : contains;
  if (range && shown?.after.some((hunk) => isInDiff(hunk, range))) return true;
  const isWholeFileShown = [scene.before, scene.after].some(
    (code) => code.get(file)?.version === null,
  );
  if (shown && isWholeFileShown) return true;
  // The lines may be outside the diff, as a broken caller's are, or have left no trace in it.
  const hasSomethingToShow = Boolean(shown ?? range ?? !tracked.anchor);
  return hasSomethingToShow && coversItsChange(placed, earlier);
}

/** The review starts no later than the finding's own change did, so it has all that was done since. */
function coversItsChange(
  { tracked, isOnOwnBranch }: PlacedFinding,
  { scene, coveredBases }: Earlier,
): boolean {
  return (
    isOnOwnBranch &&
    (coveredBases.has(tracked.change.base ?? "") || hasFiles(tracked, scene.before, "before"))
  );
}
