import { findLines, findReplacement, type LineHash, type Range } from "./anchor.ts";
import type { Code } from "./code.ts";
import type { Branch, FileVersion } from "./events.ts";
import { filesOf, isCommittedSecret, type Status, type TrackedFinding } from "./fold.ts";

/** Some code, and the branch that it is on. Only a change has a `before`. */
export interface BranchCode {
  branch: Branch;
  /** Its key, and those that a detached checkout had before its latest commits. */
  branchKeys: Set<string | null>;
  /** The tree that `after` is from. `null` where there is none. */
  tree: string | null;
  before?: Code;
  after: Code;
}

/** How a finding stands in some code. */
export interface PlacedFinding {
  tracked: TrackedFinding;
  status: Status;
  applies: boolean;
  isOnOwnBranch: boolean;
  /** Its lines are there, unchanged. */
  hasLines: boolean;
  /** How many of their neighbours are there too, or -1 without `hasLines`. */
  score: number;
  /** Its own files are as they were in a review that reported it. */
  isUnchanged: boolean;
  /** Where its lines are, or else what took their place, if that can be told. */
  range: Range | undefined;
  /** The text of `range`, unless that may not be quoted. */
  text: string[];
  /** Where its lines were before the change. */
  rangeBefore: Range | undefined;
}

export function placeFinding(tracked: TrackedFinding, branchCode: BranchCode): PlacedFinding {
  const { finding, anchor, dismissal, branch } = tracked;
  const { lines = [], hashes = [] } = branchCode.after.get(finding.file) ?? {};
  const findIn = (file: LineHash[]) =>
    [anchor ?? [], dismissal?.anchors ?? []]
      .flat()
      .map((each) => findLines(each, file))
      .find(Boolean);
  const found = findIn(hashes);
  const rangeBefore = findIn(branchCode.before?.get(finding.file)?.hashes ?? []);
  const [hasLines, score] = [found !== undefined, found?.score ?? -1];
  const isUnchanged = hasReportedFiles(tracked, branchCode.after, hasLines);
  const isRevived =
    tracked.status === "resolved" && lacksFix(tracked, { score, isUnchanged }, branchCode);
  const isOnOwnBranch = branchCode.branchKeys.has(branch.key);
  const wasReportedHere = tracked.branchKeys.some((key) => branchCode.branchKeys.has(key));
  // On another branch, a finding with no lines applies only if its files are exactly as reported, or
  // if it was dismissed in another clone, which does not say how they were.
  const applies =
    isOnOwnBranch ||
    (wasReportedHere && !hasFiles(tracked, branchCode.after, "before")) ||
    Boolean(found ?? rangeBefore) ||
    (!anchor &&
      (hasFiles(tracked, branchCode.after, "after") ||
        (dismissal !== null && !tracked.change.base)));
  const range = found ?? (anchor && applies ? findReplacement(anchor, hashes) : undefined);

  const isOpenAgain = applies && (isRevived || tracked.status === "dismissed");
  const status = isDismissedIn(tracked, hashes)
    ? "dismissed"
    : isOpenAgain
      ? "open"
      : tracked.status;
  const text = range ? lines.slice(range.start - 1, range.end) : [];
  const lookedUp = { hasLines, score, isUnchanged, range, text, rangeBefore };
  return { tracked, status, applies, isOnOwnBranch, ...lookedUp };
}

/** Where the version of the cited file was not recorded, its lines stand for it. */
function hasReportedFiles(tracked: TrackedFinding, code: Code, hasLines: boolean): boolean {
  return tracked.reportedOn.some(
    ({ files }) =>
      hasVersions(tracked, code, files) &&
      (hasLines || !tracked.anchor || files.some(({ path }) => path === tracked.finding.file)),
  );
}

/** Whether those of `files` that are the finding's own have these versions in `code`. */
export function hasVersions(tracked: TrackedFinding, code: Code, files: FileVersion[]): boolean {
  const own = filesOf(tracked);
  return files.every(
    ({ path, version }) => !own.includes(path) || code.get(path)?.version === version,
  );
}

/** Whether the code still has what a resolved finding was about, without what resolved it. */
function lacksFix(
  tracked: TrackedFinding,
  { score, isUnchanged }: Pick<PlacedFinding, "score" | "isUnchanged">,
  { tree, after }: BranchCode,
): boolean {
  const { fix, score_before } = tracked;
  if (!fix?.changed || isCommittedSecret(tracked) || hasFiles(tracked, after, "before"))
    return false;
  // More of its neighbouring lines match here than did with the fix, or before the reported change.
  if (score > Math.max(fix.score, score_before)) return true;
  return fix.changed === "own-files" ? isUnchanged : wasReportedOn(tracked, tree);
}

export function wasReportedOn({ reportedOn }: TrackedFinding, tree: string | null): boolean {
  return reportedOn.some((content) => content.tree === tree);
}

export function isOpenHere({
  status,
  applies,
}: Pick<PlacedFinding, "status" | "applies">): boolean {
  return status === "open" && applies;
}

/** Whether the lines that the user dismissed are in this version of the finding's file. */
export function isDismissedIn({ dismissal }: TrackedFinding, file: LineHash[]): boolean {
  if (!dismissal) return false;
  return dismissal.anchors?.some((anchor) => findLines(anchor, file)) ?? true;
}

/** Whether all the files of the finding's change are as they were on that side of it. */
export function hasFiles(
  { change: { files } }: TrackedFinding,
  code: Code,
  side: "before" | "after",
): boolean {
  return files.length > 0 && files.every((file) => code.get(file.path)?.version === file[side]);
}

/** Whether a finding can still be open or dismissed anywhere. The others need no code to be read. */
export function isLive({ status, canComeBack, fix, dismissal }: TrackedFinding): boolean {
  return status !== "resolved" || canComeBack || Boolean(fix?.changed) || dismissal !== null;
}
