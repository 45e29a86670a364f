import { isBlocking, type Plan } from "@codex-cc/review-engine";
import type { Severity } from "@codex-cc/review-schema";
import type { GateState, UnsentFile } from "./record.ts";
import type { StopResult } from "./settle.ts";

/** Says what comes of this stop if it needs no review. `tree` is the snapshot, if there is one. */
export function planStop(
  plan: Plan,
  state: GateState,
  { tree, blockOn }: { tree: string | null; blockOn: Severity },
): StopResult | undefined {
  const { objections, handed_over = [], unsent = [] } = state;
  const { parts, coverage, sent, starts, earlier, committedSecrets } = plan;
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
  const hasUnnamedFile = listUnsent(plan).some(
    (file) => named.get(file.path) !== file.version && !isKnownSecret(file, state),
  );
  const hasSecretToReport = committedSecrets.some(
    ({ repeats }) =>
      repeats?.status !== "open" ||
      (isBlocking(repeats, blockOn) && !handed_over.includes(repeats.id)),
  );
  // A review with no part calls no model, and reports these.
  if (hasUnnamedFile || hasSecretToReport) return undefined;
  if (coverage?.some((file) => file.state === "unread")) return { kind: "still-oversized" };
  const isDismissed = objected.length > 0 && objected.every(({ status }) => status === "dismissed");
  return { kind: isSameTree && isDismissed ? "all-dismissed" : "covered" };
}

/** The user is told of a secret file once, however often it changes. */
export function isKnownSecret(
  { path, reason }: Omit<UnsentFile, "version">,
  { unsent = [] }: GateState,
): boolean {
  return reason === "secret" && unsent.some((file) => file.path === path && file.reason === reason);
}

export function listUnsent({ coverage, starts }: Plan): UnsentFile[] {
  return (coverage ?? []).flatMap(({ path, state, reason }) =>
    state === "skipped" || state === "unread"
      ? { path, version: starts.get(path)?.present ?? null, reason }
      : [],
  );
}
