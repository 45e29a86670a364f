import { resolveCommit } from "@codex-cc/git-snapshot";
import { isAncestor } from "@codex-cc/git-snapshot/internal/history";
import { linesOf } from "../change/sources.ts";
import { isNewest, type Target } from "../target.ts";
import { hashLines } from "./anchor.ts";
import type { Checkout } from "./checkout.ts";
import { type Code, readCode } from "./code.ts";
import { filesOf, type TrackedFinding } from "./fold.ts";
import type { FollowedFindings } from "./follow.ts";
import { isLive, type PlacedFinding, placeFinding, type BranchCode } from "./place.ts";
import { followRenames } from "./renames.ts";

/** The findings, under the names that their files have in a review's target. */
export interface History extends Pick<FollowedFindings, "checkout" | "branchCode"> {
  known: TrackedFinding[];
  /** Their files in the working tree, under the same names. */
  present: Code;
  /** The target is an old commit, which is expected to lack later fixes. What is staged or pushed is not. */
  isOldCommit: boolean;
}

/** The earlier findings, as they stand in a change. */
export interface Earlier {
  /** All of the repository's. */
  known: TrackedFinding[];
  /** The open and dismissed ones that belong to a changed file, and apply. */
  placed: PlacedFinding[];
  branchCode: Required<BranchCode>;
  /** The working tree, which differs from the change's result where a commit is reviewed. */
  present: Code;
  checkout: Checkout;
  /** The change is on the branch that is checked out. */
  isCheckedOut: boolean;
  /** The bases of those findings' changes that are this change's base, or come after it. */
  coveredBases: Set<string>;
}

export async function followInTarget(
  { findings, checkout, branchCode }: FollowedFindings,
  target: Target,
  signal: AbortSignal,
  isIncremental: boolean = false,
): Promise<History> {
  const here = findings.map(({ tracked }) => tracked);
  const isOther = "head" in target && target.head !== checkout.tree;
  const there = isOther && { root: target.root, tree: target.head, head: target.base };
  const known = there ? (await followRenames(here, there, signal)).tracked : here;
  const isOldCommit = target.kind === "commit" && !isIncremental && !target.tipOf;
  const present = new Map(branchCode.after);
  for (const [at, finding] of known.entries()) {
    const files = filesOf(here[at] ?? finding).map((path) => branchCode.after.get(path));
    for (const [number, path] of filesOf(finding).entries())
      if (files[number]) present.set(path, files[number]);
  }
  return { known, checkout, branchCode, present, isOldCommit };
}

/** `changedPaths` is `null` where they are not known, and then any finding may be about the change. */
export async function gatherEarlier(
  { known, checkout, branchCode: here, present, isOldCommit }: History,
  target: Target,
  changedPaths: Set<string> | null,
  signal: AbortSignal,
): Promise<Earlier> {
  const related = known
    .filter((each) => (isOldCommit ? each.status !== "resolved" || each.dismissal : isLive(each)))
    .filter(({ change }) => target.kind !== "proposal" || change.source === "proposal")
    .filter((each) => !changedPaths || filesOf(each).some((path) => changedPaths.has(path)));
  const { root } = target;
  const otherBranch = await findOtherBranch(target, checkout, signal);
  const branchCode: Required<BranchCode> = { ...here, ...otherBranch, before: new Map() };
  if ("head" in target) {
    const { kind, base, head, startsAt: instead } = target;
    branchCode.before = await readCode(root, base, related, signal, { instead });
    if (head !== checkout.tree) {
      const commit = kind === "commit" ? await resolveCommit(root, head, { signal }) : null;
      branchCode.tree = commit?.tree ?? head;
      branchCode.after = await readCode(root, head, related, signal, { isQuoted: true });
    }
  } else if (target.kind === "proposal") {
    const lines = linesOf({ kind: "text", text: target.text });
    const file = { version: undefined, lines, hashes: hashLines(lines) };
    branchCode.after = new Map(here.after).set(target.file, file);
  }
  const placed = related
    .map((each) => placeFinding(each, branchCode))
    .filter(({ applies, status }) => applies && status !== "resolved");

  const coveredBases = new Set<string>();
  if ("head" in target && isNewest(target)) {
    const own = placed.filter(({ status, isOnOwnBranch }) => status === "open" && isOnOwnBranch);
    for (const base of new Set(own.flatMap(({ tracked }) => tracked.change.base ?? [])))
      if (base === target.base || (await isAncestor(root, target.base, base, { signal })))
        coveredBases.add(base);
  }
  const isCheckedOut = !otherBranch;
  return { known, placed, branchCode, present, checkout, isCheckedOut, coveredBases };
}

/** A commit that `HEAD` lacks gets a branch of its own, or its findings would count as put back here. */
async function findOtherBranch(
  target: Target,
  { head, branch }: Checkout,
  signal: AbortSignal,
): Promise<Pick<BranchCode, "branch" | "branchKeys"> | undefined> {
  // A plan is on no branch, so its findings apply only where their lines are.
  if (target.kind === "proposal")
    return { branch: { name: null, key: null }, branchKeys: new Set() };
  if (target.kind !== "commit") return undefined;
  const { tipOf } = target;
  if (tipOf !== undefined && tipOf !== branch)
    return { branch: { name: tipOf, key: tipOf }, branchKeys: new Set([tipOf]) };
  if (target.head === head) return undefined;
  if (head !== null && (await isAncestor(target.root, target.head, head, { signal })))
    return undefined;
  const key = `commit ${target.head}`;
  return { branch: { name: null, key }, branchKeys: new Set([key]) };
}
