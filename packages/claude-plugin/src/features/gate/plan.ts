import { isBlocking, type Plan } from "@codex-cc/review-engine";
import type { Severity } from "@codex-cc/review-schema";
import type { GateState, UnsentFile } from "./record.ts";
import type { StopResult } from "./settle.ts";

/** Says what comes of this stop if it needs no review. `tree` is the snapshot, if there is one. */
export function planStop(
  plan: Plan,
  { objections, handed_over = [], unsent = [] }: GateState,
  { tree, blockOn }: { tree: string | null; blockOn: Severity },
): StopResult | undefined {
  const { parts, coverage, sent, starts, earlier } = plan;
  const isSameTree = tree !== null && tree === objections?.tree;
  const objected = earlier.placed.filter(({ tracked }) => objections?.ids.includes(tracked.id));

  if (parts.length > 0) {
    const ids = objected.flatMap(({ tracked, status }) =>
      status === "open" && isBlocking(tracked, blockOn) && !handed_over.includes(tracked.id)
        ? tracked.id
        : [],
    );
    const hasNothingElse = [...sent.keys()].every((path) => starts.get(path)?.isSuspended);
    return isSameTree && objections.is_rebutted && ids.length > 0 && hasNothingElse
      ? { kind: "rejected", objections: { ...objections, ids } }
      : undefined;
  }

  const named = new Map(unsent.map(({ path, version }) => [path, version]));
  // A review with no part calls no model, and names these.
  if (listUnsent(plan).some(({ path, version }) => named.get(path) !== version)) return undefined;
  if (coverage?.some(({ state }) => state === "unread")) return { kind: "still-oversized" };
  const isDismissed = objected.length > 0 && objected.every(({ status }) => status === "dismissed");
  return { kind: isSameTree && isDismissed ? "all-dismissed" : "covered" };
}

export function listUnsent({ coverage, starts }: Plan): UnsentFile[] {
  return (coverage ?? []).flatMap(({ path, state, reason }) =>
    state === "skipped" || state === "unread"
      ? { path, version: starts.get(path)?.present ?? null, reason }
      : [],
  );
}
