import { resolveCommit } from "@codex-cc/git-snapshot";
import { isAncestor } from "@codex-cc/git-snapshot/internal/history";
import type { PastReviews } from "../receipts/receipt.ts";
import { type DiffTarget, isNewest, type Target } from "../target.ts";
import type { Checkout } from "./checkout.ts";
import { type Code, readCode, withText } from "./code.ts";
import { filesOf, type TrackedFinding } from "./fold.ts";
import { isLive, type PlacedFinding, placeFinding, type Scene } from "./place.ts";

/** What a review is told of the past. */
export interface History {
  findings: TrackedFinding[];
  checkout: Checkout;
  /** What `readCheckout` read of those findings there. */
  scene: Scene;
  /** Without it, the whole change is reviewed. */
  past?: PastReviews | undefined;
}

/** The earlier findings, as they stand in a change. */
export interface Earlier {
  /** All of the repository's. */
  known: TrackedFinding[];
  /** The open and dismissed ones that belong to a changed file, and apply. */
  placed: PlacedFinding[];
  scene: Required<Scene>;
  /** The working tree, which differs from the change's result where a commit is reviewed. */
  present: Code;
  checkout: Checkout;
  /** The change is on the branch that is checked out. */
  isCheckedOut: boolean;
  /** Of the bases of those findings' changes, the ones that this change starts at or before. */
  coveredBases: Set<string>;
}

/** `changedPaths` is `null` where they are not known, and then any finding may be about the change. */
export async function gatherEarlier(
  { findings: known, checkout, scene: here, past }: History,
  target: Target,
  changedPaths: Set<string> | null,
  signal: AbortSignal,
): Promise<Earlier> {
  // An old commit is expected to lack later fixes. What is staged or pushed is not.
  const isOldCommit = target.kind === "commit" && !(past ?? target.tipOf);
  const related = known
    .filter((each) => (isOldCommit ? each.status !== "resolved" || each.dismissal : isLive(each)))
    .filter(({ change }) => target.kind !== "proposal" || change.source === "proposal")
    .filter((each) => !changedPaths || filesOf(each).some((path) => changedPaths.has(path)));
  const read = (tree: string, instead?: DiffTarget["startsAt"]) =>
    readCode(target.root, tree, related, signal, instead);
  const otherBranch = await findOtherBranch(target, checkout, signal);
  const scene = {
    ...here,
    ...otherBranch,
    before: "head" in target ? await read(target.base, target.startsAt) : new Map(),
    ...("head" in target &&
      target.head !== checkout.tree && {
        tree: await findTree(target, signal),
        after: await read(target.head),
      }),
  };
  if (target.kind === "proposal") scene.after = withText(here.after, target.file, target.text);
  const placed = related
    .map((each) => placeFinding(each, scene))
    .filter(({ applies, status }) => applies && status !== "resolved");

  const coveredBases = new Set<string>();
  if ("head" in target && isNewest(target)) {
    const own = placed.filter(({ status, isOnOwnBranch }) => status === "open" && isOnOwnBranch);
    for (const base of new Set(own.flatMap(({ tracked }) => tracked.change.base ?? [])))
      if (base === target.base || (await isAncestor(target.root, target.base, base, { signal })))
        coveredBases.add(base);
  }
  const isCheckedOut = !otherBranch;
  return { known, placed, scene, present: here.after, checkout, isCheckedOut, coveredBases };
}

async function findTree({ kind, root, head }: DiffTarget, signal: AbortSignal): Promise<string> {
  return (kind === "commit" && (await resolveCommit(root, head, { signal }))?.tree) || head;
}

/** A commit from elsewhere is not this branch's, or its findings would count as put back here. */
async function findOtherBranch(
  target: Target,
  { head, branch }: Checkout,
  signal: AbortSignal,
): Promise<Pick<Scene, "branch" | "branchKeys"> | undefined> {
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
