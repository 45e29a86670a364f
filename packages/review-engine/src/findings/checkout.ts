// Findings in the working tree, with no review: what is put back, and what the user dismisses.
import { makeAnchor } from "./anchor.ts";
import { readCode } from "./code.ts";
import type { Branch, NewEvent } from "./events.ts";
import { nextEvent, type TrackedFinding } from "./fold.ts";
import { hasFiles, isLive, type PlacedFinding, type Scene } from "./place.ts";

export interface Checkout {
  root: string;
  /** `null` where `HEAD` is detached, and outside Git. */
  branch: string | null;
  /** The commit at `HEAD`. */
  head: string | null;
  /** The snapshot of the working tree. Without one, files are read from the disk. */
  tree: string | null;
}

export function branchOf({ root, branch, head }: Checkout): Branch {
  // Git allows no space in a branch's name.
  return { name: branch, key: branch ?? `${head} in ${root}` };
}

export async function readCheckout(
  findings: TrackedFinding[],
  checkout: Checkout,
  signal: AbortSignal,
): Promise<Scene> {
  const after = await readCode(checkout.root, checkout.tree, findings.filter(isLive), signal);
  return { branch: branchOf(checkout), after };
}

/** The event for a finding whose change has been taken out of the checkout, or brought back. */
export function noticePutBack(placed: PlacedFinding, scene: Scene): NewEvent | undefined {
  const { tracked, status, isOnOwnBranch, hasLines } = placed;
  if (hasFiles(tracked, scene.after, "before"))
    return status === "open" && isOnOwnBranch
      ? nextEvent(tracked, { kind: "put-back" })
      : undefined;
  const isBack = hasFiles(tracked, scene.after, "after") || (tracked.is_on_added_lines && hasLines);
  return status === "resolved" && tracked.isPutBack && isBack
    ? nextEvent(tracked, { kind: "came-back", branch: scene.branch })
    : undefined;
}

export function dismiss(placed: PlacedFinding, scene: Scene, reason: string): NewEvent {
  const { tracked, applies, hasLines, range } = placed;
  const { anchor, finding } = tracked;
  const withAnchors = (anchors: NonNullable<typeof anchor>[] | null) =>
    nextEvent(tracked, { kind: "dismissed", reason, anchors });
  if (!anchor) return withAnchors(null);
  if (hasLines || !applies) return withAnchors([anchor]);
  // The lines have changed already. The user means the code as it is now, so it must not lapse at once.
  const hashes = scene.after.get(finding.file)?.hashes ?? [];
  return withAnchors(range ? [anchor, makeAnchor(hashes, range)] : null);
}

export function reopen({ tracked }: PlacedFinding): NewEvent {
  return nextEvent(tracked, { kind: "reopened" });
}
