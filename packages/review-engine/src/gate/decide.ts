import { CodexError } from "@codex-cc/codex-runner";
import type { Severity } from "@codex-cc/review-schema";
import { filesOf } from "../findings/fold.ts";
import type { PlacedFinding } from "../findings/place.ts";
import { isSevere } from "../job/judge.ts";
import type { Plan } from "../job/plan.ts";
import { isBlocking } from "../ledger/receipts.ts";
import type { PlannedReview, Reviewed } from "../review.ts";
import { reviewedTreeOf } from "../target.ts";
import type { StopResult } from "./settle.ts";
import { type GateState, isKnownSecret, listUnsent } from "./state.ts";

/** Says what comes of a stop that needs no review. Returns nothing if it needs one. */
export function decideWithoutReview(plan: Plan, state: GateState): StopResult | undefined {
  const { objections, handed_over, unsent } = state;
  const { target, parts, coverage, sent, work, earlier, committedSecrets } = plan;
  const { blockOn } = plan.policy;
  const tree = reviewedTreeOf(target);
  const isSameTree = tree !== null && tree === objections?.tree;
  const objected = earlier.placed.filter(({ tracked }) => objections?.ids.includes(tracked.id));

  if (parts.length > 0) {
    const ids = objected.flatMap(({ tracked, status }) =>
      status === "open" && isBlocking(tracked, blockOn) && !handed_over.includes(tracked.id)
        ? tracked.id
        : [],
    );
    const hasNothingElse = [...sent.keys()].every((path) => work.get(path)?.isSuspended);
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

export function decideAfterReview(
  { report, partsVerdict, objections, error }: Reviewed,
  state: GateState,
  blockOn: Severity,
  exempt: string[],
): StopResult {
  if (partsVerdict === "not-reviewed") {
    const code = error instanceof CodexError ? (error.reason ?? error.code) : "not-reviewed";
    return { kind: "failed", code, cause: report.summary };
  }
  const ids = objections
    .filter((each) => isBlocking(each, blockOn))
    .map(({ id }) => id)
    .filter((id) => !state.handed_over.includes(id) && !exempt.includes(id));
  if (ids.length > 0) {
    const tree = report.target.head;
    const is_rebutted = tree !== null && tree === state.objections?.tree;
    return { kind: "rejected", objections: { tree, ids, is_rebutted } };
  }
  if (report.coverage === null) return { kind: "no-diff" };
  if (report.verdict === "not-reviewed") return { kind: "oversized" };
  if (report.verdict === "needs-attention") return { kind: "not-blocking" };
  return { kind: partsVerdict === null ? "all-skipped" : "approved" };
}

/** A reviewer can find one more thing in every round, so after a block only a severe new finding blocks. */
export function listSpared(
  { objections }: Reviewed,
  state: GateState,
  blockOn: Severity,
): string[] {
  return objections.flatMap((each) =>
    isBlocking(each, blockOn) &&
    !isSevere(each.objection) &&
    !state.objections?.ids.includes(each.id)
      ? each.id
      : [],
  );
}

/** A review in the background ends late. Claude is not woken for what has been edited or closed since. */
export function dropOvertakenFindings(result: StopResult, now: PlacedFinding[]): StopResult {
  if (result.kind !== "rejected") return result;
  const standing = now.flatMap(({ tracked, status, hasLines, isUnchanged }) =>
    status === "open" && (tracked.anchor ? hasLines : isUnchanged) ? tracked.id : [],
  );
  // One that could not be saved is not among `now`, and stands.
  const ids = result.objections.ids.filter(
    (id) => standing.includes(id) || !now.some(({ tracked }) => tracked.id === id),
  );
  return ids.length > 0
    ? { ...result, objections: { ...result.objections, ids } }
    : { kind: "overtaken" };
}

/** The findings of the last block that are still open, on work that has been set aside, ignored or skipped. */
export function listOpenOutsideWork(
  { plan, followed }: PlannedReview,
  { objections, blocks }: GateState,
): string[] {
  const offered = new Set(
    plan.parts.flatMap(({ offers }) => offers.map(({ tracked }) => tracked.id)),
  );
  return followed.findings.flatMap(({ tracked: { id }, status }) =>
    blocks > 0 && status === "open" && objections?.ids.includes(id) && !offered.has(id) ? id : [],
  );
}

/** The findings that went to the user, and are still open on the session's work. */
export function listHandedOver(
  { earlier, work }: Plan,
  { handed_over }: GateState,
  resolved: string[],
): string[] {
  return earlier.placed
    .filter(
      ({ tracked, status }) => status === "open" && filesOf(tracked).some((path) => work.has(path)),
    )
    .map(({ tracked }) => tracked.id)
    .filter((id) => handed_over.includes(id) && !resolved.includes(id));
}
