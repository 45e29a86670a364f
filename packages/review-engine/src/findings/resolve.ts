import type { Shown } from "../change/rows.ts";
import type { Policy } from "../policy.ts";
import { type DiffTarget, isNewest, type Target } from "../target.ts";
import { contains, findLines, overlap } from "./anchor.ts";
import type { ReportedContent } from "./events.ts";
import { filesOf } from "./fold.ts";
import type { Earlier } from "./history.ts";
import { hasFiles, hasVersions, type PlacedFinding, wasReportedOn } from "./place.ts";

/**
 * Reviewers miss much of what is there, so silence counts only after a change. Claude can ask again
 * and again, so for all but the user that change must be in one of the finding's own files.
 */
export function hasChangedSinceReported(
  placed: PlacedFinding,
  { target, policy }: { target: DiffTarget; policy: Policy },
  earlier: Earlier,
): boolean {
  const { tracked, isUnchanged } = placed;
  if (wasReportedOn(tracked, earlier.branchCode.tree)) return false;
  const checkouts = listEarlierCheckouts(placed, target, earlier);
  if (!isUnchanged && !checkouts.some(({ files }) => hasVersions(tracked, earlier.present, files)))
    return true;
  const isUsers = policy.startedBy === "command" && !policy.isFromClaude;
  return isUsers && isNewest(target) && hasChangedAnyFile(placed, target, earlier);
}

/** A commit differs from a working tree by whatever is uncommitted, and that alone is no change. */
function hasChangedAnyFile(placed: PlacedFinding, target: DiffTarget, earlier: Earlier): boolean {
  const { branchCode, checkout, isCheckedOut } = earlier;
  const present = [branchCode.tree, ...(isCheckedOut ? [checkout.tree] : [])];
  return (
    placed.tracked.reportedOn.every(({ tree }) => tree !== null && !present.includes(tree)) &&
    listEarlierCheckouts(placed, target, earlier).every(({ tree }) => tree !== checkout.tree)
  );
}

/**
 * The working tree may have differed from the reported commit or index all along, and that is no
 * change. It is one once the difference has been committed or staged, or if it replaced the lines.
 */
function listEarlierCheckouts(
  { tracked, hasLines }: PlacedFinding,
  { kind }: DiffTarget,
  { checkout: { head }, isCheckedOut }: Earlier,
): NonNullable<ReportedContent["checkout"]>[] {
  const isRestaged = kind === "index" && tracked.change.source === "index";
  if (!isCheckedOut || isRestaged || (tracked.anchor && !hasLines)) return [];
  return tracked.reportedOn.flatMap(({ checkout }) =>
    checkout && (kind !== "commit" || checkout.head === head) ? checkout : [],
  );
}

/** The gate hears Claude's rebuttal once. A push can be tried without end, so it needs a change. */
export function mayWithdraw(
  placed: PlacedFinding,
  { target, policy: { isBinding, startedBy } }: { target: Target; policy: Policy },
  earlier: Earlier,
): boolean {
  const isChangedPush =
    startedBy === "pre-push" && "head" in target && hasChangedAnyFile(placed, target, earlier);
  return isBinding && (startedBy === "gate" || isChangedPush);
}

/**
 * Whether this change is the code that a finding is about, as it must be for silence to resolve it.
 * `shown` is what the diff shows of the finding's own file. Its offer quotes any lines that the diff lacks.
 * `isWhole` says that receipts left out nothing of the finding's files.
 */
export function isReviewOfFinding(
  placed: PlacedFinding,
  { shown, isWhole }: { shown: Shown | undefined; isWhole: boolean },
  target: DiffTarget,
  earlier: Earlier,
): boolean {
  if (!placed.hasLines && placed.rangeBefore) return showsEditOfItsLines(placed, shown, earlier);
  const isRevived = placed.tracked.status === "resolved";
  if (
    isOlderCommit(placed, target, earlier) &&
    !isRevived &&
    !isLatestOfItsSource(placed, target, earlier)
  )
    return false;
  return showsItsPlace(placed, shown, earlier) || coversItsChange(placed, shown, isWhole, earlier);
}

/** An older commit may have removed lines that a later one brought back, and that is no fix. */
function showsEditOfItsLines(
  placed: PlacedFinding,
  shown: Shown | undefined,
  earlier: Earlier,
): boolean {
  const { rangeBefore } = placed;
  if (isInWorkingTree(placed, earlier)) return false;
  return Boolean(rangeBefore && shown?.before.some((hunk) => overlap(hunk, rangeBefore)));
}

function isInWorkingTree(
  { tracked: { anchor, finding } }: PlacedFinding,
  { present }: Earlier,
): boolean {
  return Boolean(anchor && findLines(anchor, present.get(finding.file)?.hashes ?? []));
}

/**
 * The finding is from the index or from a branch's commits, and this is what they now hold, whatever
 * the working tree has. Lines that were only unstaged or reset are not fixed, though.
 */
function isLatestOfItsSource(placed: PlacedFinding, target: DiffTarget, earlier: Earlier): boolean {
  return (
    isNewest(target) &&
    placed.isOnOwnBranch &&
    placed.tracked.change.source === target.kind &&
    (placed.hasLines || !isInWorkingTree(placed, earlier))
  );
}

/** It is neither what the finding was reported on, nor what the working tree has of its files. */
function isOlderCommit(
  { tracked }: PlacedFinding,
  { head }: DiffTarget,
  { branchCode, present }: Earlier,
): boolean {
  return (
    head !== tracked.change.head &&
    filesOf(tracked).some(
      (path) => branchCode.after.get(path)?.version !== present.get(path)?.version,
    )
  );
}

/** The diff has some of its lines, all of what replaced them, or the whole of a new or deleted file. */
function showsItsPlace(
  { tracked, hasLines, range }: PlacedFinding,
  shown: Shown | undefined,
  { branchCode }: Earlier,
): boolean {
  if (!shown) return false;
  const { file } = tracked.finding;
  if ([branchCode.before, branchCode.after].some((code) => code.get(file)?.version === null))
    return true;
  if (!range) return false;
  return shown.after.some((hunk) => (hasLines ? overlap(hunk, range) : contains(hunk, range)));
}

/**
 * The review starts no later than the finding's own change did, so it has all that was done since.
 * This settles lines outside the diff, such as a broken caller's, and lines that left no trace in it.
 */
function coversItsChange(
  { tracked, isOnOwnBranch, range }: PlacedFinding,
  shown: Shown | undefined,
  isWhole: boolean,
  { branchCode, coveredBases }: Earlier,
): boolean {
  const hasNoPlaceToShow = tracked.anchor !== null && !range && !shown;
  return (
    isOnOwnBranch &&
    !hasNoPlaceToShow &&
    ((isWhole && coveredBases.has(tracked.change.base ?? "")) ||
      hasFiles(tracked, branchCode.before, "before"))
  );
}
