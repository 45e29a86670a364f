// Findings in the working tree, with no review: what is put back, and what the user dismisses.
import { isAncestor } from "@codex-cc/git-snapshot/internal/history";
import { emptyTree, findIgnored, listOnlyStaged } from "@codex-cc/git-snapshot/internal/snapshots";
import { linesOf, sourcesOf } from "../change/sources.ts";
import { type Anchor, hashLines, makeAnchor } from "./anchor.ts";
import { readCode } from "./code.ts";
import { isInHistory } from "./committed-secrets.ts";
import type { Happening, NewEvent } from "./events.ts";
import { filesOf, isCommittedSecret, nextEvent, type TrackedFinding } from "./fold.ts";
import { hasFiles, isLive, type PlacedFinding, type BranchCode } from "./place.ts";

export interface Checkout {
  root: string;
  /** `null` where `HEAD` is detached, and outside Git. */
  branch: string | null;
  /** The commit at `HEAD`. */
  head: string | null;
  /** The snapshot of the working tree. Without one, files are read from the disk. */
  tree: string | null;
  /** The files that have changed since `tree`, if that is from a stop that has had to wait. */
  outdated?: string[];
}

/** Reads the findings' files from the working tree, and says which branch that is. */
export async function readCheckout(
  findings: TrackedFinding[],
  { root, branch, head, tree }: Checkout,
  signal: AbortSignal,
): Promise<BranchCode> {
  const live = findings.filter(isLive);
  const after = await readCode(root, tree, live, signal, { isQuoted: true });
  // A file that has become ignored is still there, though no snapshot has it.
  const missing = [...after].flatMap(([path, { version }]) => (version === null ? path : []));
  const disk = sourcesOf({ kind: "folder", root }, signal);
  for (const path of await findIgnored(root, missing, { signal })) {
    const hashes = hashLines(linesOf(await disk.after(path)));
    after.set(path, { version: undefined, lines: [], hashes });
  }

  // A detached checkout counts as one branch while it only gains commits. No branch's name has a space.
  const suffix = ` in ${root}`;
  const key = branch ?? (head ?? "no commit") + suffix;
  const branchKeys = new Set([key]);
  if (branch === null && head !== null) {
    for (const other of new Set(live.map((each) => each.branch.key ?? ""))) {
      const commit = other.endsWith(suffix) && /^[\da-f]+/.exec(other)?.[0];
      if (commit && other !== key && (await isAncestor(root, commit, head, { signal })))
        branchKeys.add(other);
    }
  }
  return { branch: { name: branch, key }, branchKeys, tree, after };
}

/** The events for the findings whose change has been taken out of the checkout, or brought back. */
export async function noticePutBack(
  findings: PlacedFinding[],
  branchCode: BranchCode,
  { root, head, tree, outdated }: Checkout,
  signal: AbortSignal,
): Promise<NewEvent[]> {
  const noticed = findings.flatMap((placed) => {
    const [event, files] = [findPutBackEvent(placed, branchCode), filesOf(placed.tracked)];
    return event && !files.some((path) => outdated?.includes(path)) ? { event, files } : [];
  });
  for (const { tracked, status, isOnOwnBranch } of findings) {
    if (!isCommittedSecret(tracked) || status === "dismissed") continue;
    const isThere = await isInHistory(tracked, { root, head }, signal);
    if (isThere === (status === "open" && isOnOwnBranch)) continue;
    const happening: Happening = isThere
      ? { kind: "came-back", branch: branchCode.branch }
      : { kind: "put-back" };
    noticed.push({ event: nextEvent(tracked, happening), files: [] });
  }
  // A change that is still staged would be in the next commit, whatever the working file has.
  const staged =
    tree !== null && noticed.some(({ event }) => event.kind === "put-back")
      ? await listOnlyStaged(root, { head: head ?? emptyTree(tree.length), tree }, { signal })
      : [];
  return noticed.flatMap(({ event, files }) =>
    event.kind === "put-back" && files.some((path) => staged.includes(path)) ? [] : event,
  );
}

function findPutBackEvent(placed: PlacedFinding, branchCode: BranchCode): NewEvent | undefined {
  const { tracked, status, isOnOwnBranch, score } = placed;
  if (hasFiles(tracked, branchCode.after, "before"))
    return status === "open" && isOnOwnBranch
      ? nextEvent(tracked, { kind: "put-back" })
      : undefined;
  // `score` is above `score_before` only with the lines that the reported change made.
  const hasChange = hasFiles(tracked, branchCode.after, "after") || score > tracked.score_before;
  return tracked.canComeBack && (status === "open" || (status === "resolved" && hasChange))
    ? nextEvent(tracked, { kind: "came-back", branch: branchCode.branch })
    : undefined;
}

export function dismiss(placed: PlacedFinding, branchCode: BranchCode, reason: string): NewEvent {
  const anchors = findAnchorsToDismiss(placed, branchCode);
  return nextEvent(placed.tracked, { kind: "dismissed", reason, anchors });
}

export function findAnchorsToDismiss(
  { tracked: { anchor, finding }, applies, hasLines, range }: PlacedFinding,
  branchCode: BranchCode,
): Anchor[] | null {
  if (!anchor) return null;
  if (hasLines || !applies) return [anchor];
  // The lines have changed already. The user means the code as it is now, so it must not lapse at once.
  const hashes = branchCode.after.get(finding.file)?.hashes ?? [];
  return range ? [anchor, makeAnchor(hashes, range)] : null;
}

export function reopen({ tracked }: PlacedFinding): NewEvent {
  return nextEvent(tracked, { kind: "reopened" });
}
