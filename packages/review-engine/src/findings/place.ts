import { findLines, findReplacement, type Range } from "./anchor.ts";
import type { Code } from "./code.ts";
import type { Branch } from "./events.ts";
import type { Status, TrackedFinding } from "./fold.ts";

/** Some code, and the branch that it is on. Only a change has a `before`. */
export interface Scene {
  branch: Branch;
  /** Its key, and those that a detached checkout had before its latest commits. */
  branchKeys: Set<string | null>;
  before?: Code;
  after: Code;
}

/** How a finding stands in a scene. */
export interface PlacedFinding {
  tracked: TrackedFinding;
  status: Status;
  applies: boolean;
  isOnOwnBranch: boolean;
  /** Its lines are there, unchanged. */
  hasLines: boolean;
  /** Where its lines are, or else what took their place, if that can be told. */
  range: Range | undefined;
  /** The text of `range`. */
  text: string[];
  /** Where its lines were before the change. */
  rangeBefore: Range | undefined;
}

export function placeFinding(tracked: TrackedFinding, scene: Scene): PlacedFinding {
  const { finding, anchor, dismissal, branch } = tracked;
  const { lines = [], hashes = [] } = scene.after.get(finding.file) ?? {};
  const findIn = (file: number[]) =>
    [anchor ?? [], dismissal?.anchors ?? []]
      .flat()
      .map((each) => findLines(each, file))
      .find(Boolean);
  const found = findIn(hashes);
  const rangeBefore = findIn(scene.before?.get(finding.file)?.hashes ?? []);
  const isOnOwnBranch = scene.branchKeys.has(branch.key);
  // A finding with no lines is known on another branch only by its very change.
  const applies =
    isOnOwnBranch ||
    Boolean(found ?? rangeBefore) ||
    (!anchor && hasFiles(tracked, scene.after, "after"));
  const range = found ?? (anchor && applies ? findReplacement(anchor, hashes) : undefined);

  const hasLapsed = tracked.status === "dismissed" && applies;
  const status = isDismissedIn(tracked, hashes) ? "dismissed" : hasLapsed ? "open" : tracked.status;
  const text = range ? lines.slice(range.start - 1, range.end) : [];
  const hasLines = found !== undefined;
  return { tracked, status, applies, isOnOwnBranch, hasLines, range, text, rangeBefore };
}

export function isOpenHere({
  status,
  applies,
}: Pick<PlacedFinding, "status" | "applies">): boolean {
  return status === "open" && applies;
}

/** Whether the lines that the user dismissed are in this version of the finding's file. */
export function isDismissedIn({ dismissal }: TrackedFinding, file: number[]): boolean {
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
export function isLive({ status, canComeBack, dismissal }: TrackedFinding): boolean {
  return status !== "resolved" || canComeBack || dismissal !== null;
}

/** Opens a finding that was fixed in other code, such as the working tree, if this change still brings its lines. */
export function reviveIfUnfixed(placed: PlacedFinding): PlacedFinding {
  const { tracked, status, hasLines, rangeBefore } = placed;
  const isUnfixed = status === "resolved" && tracked.wasEditedAway && hasLines && !rangeBefore;
  return isUnfixed ? { ...placed, status: "open" } : placed;
}
