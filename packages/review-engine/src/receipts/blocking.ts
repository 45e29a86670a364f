import { severities, type Severity } from "@codex-cc/review-schema";
import { filesOf, type TrackedFinding } from "../findings/fold.ts";
import type { PlacedFinding } from "../findings/place.ts";
import type { Receipt } from "./receipt.ts";
import type { Step } from "./route.ts";

/** `waived` keeps a file's receipts for as long as they cover all of it. */
export type Suspension = "suspended" | "waived";

/** Whether it holds work back, for as long as it is open. */
export function isBlocking(
  { objection }: Pick<TrackedFinding, "objection">,
  blockOn: Severity,
): boolean {
  return objection !== null && severities.indexOf(objection) <= severities.indexOf(blockOn);
}

/** The files that have an open blocking finding. */
export function findSuspended(
  placed: PlacedFinding[],
  blockOn: Severity,
  waived: Set<string> | undefined,
): Map<string, Suspension> {
  const files = new Map<string, Suspension>();
  for (const { tracked, status } of placed) {
    if (status !== "open" || !isBlocking(tracked, blockOn)) continue;
    for (const path of filesOf(tracked))
      if (files.get(path) !== "suspended")
        files.set(path, waived?.has(tracked.id) ? "waived" : "suspended");
  }
  return files;
}

/** The latest receipt for each change decides. One whose finding can no longer be read is void. */
export function toSteps(
  receipts: Receipt[],
  known: Map<string, TrackedFinding>,
  blockOn: Severity,
): Step[] {
  const latest = new Map(receipts.map((receipt) => [`${receipt.from} ${receipt.to}`, receipt]));
  return [...latest.values()].flatMap(({ from, to, findings }) => {
    const tracked = findings.flatMap((id) => known.get(id) ?? []);
    if (tracked.length < findings.length) return [];
    const needsFollowUp = tracked.some(
      (each) => each.status === "resolved" && !each.dismissal && isBlocking(each, blockOn),
    );
    return { from, to, source: "receipt", needsFollowUp };
  });
}
