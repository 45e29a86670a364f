// The way in for a review: `planReview`, and then `runReview` unless it is a dry run.
import type { Report } from "@codex-cc/review-schema";
import { type Checkout, findAnchorsToDismiss } from "./findings/checkout.ts";
import { dateEvents, type FollowedFindings, followFindings } from "./findings/follow.ts";
import type { Dismissible } from "./findings/shared.ts";
import { conclude, type Conclusion } from "./job/conclude.ts";
import { findExistingFiles } from "./job/existing-files.ts";
import { gatherAndPlan, type Subject } from "./job/gather.ts";
import type { Plan } from "./job/plan.ts";
import { listPassedWork } from "./job/record.ts";
import type { Reviewer } from "./job/reviewer.ts";
import { runParts } from "./job/run.ts";
import type { Store } from "./store.ts";
import { reviewedTreeOf } from "./target.ts";

/** What the engine is handed to work with. */
export interface Services {
  store: Store;
  reviewer: Reviewer;
  /** Adds to a review's result when it was made and of what. If it throws, nothing is saved. */
  makeReport(this: void, plan: Plan, conclusion: Conclusion): Promise<Report>;
  signal: AbortSignal;
}

export interface ReviewRequest extends Omit<Subject, "followed"> {
  checkout: Checkout;
}

export interface PlannedReview {
  plan: Plan;
  followed: FollowedFindings;
}

export interface Reviewed extends Omit<Conclusion, "content" | "events"> {
  report: Report;
  /** A review with nothing to send leaves no record. */
  isSaved: boolean;
  saveProblem: string | undefined;
  /** The report's open findings. */
  dismissible: Dismissible[];
}

/** Decides what each run of the reviewer will be given. It calls no model. */
export async function planReview(
  request: ReviewRequest,
  services: Services,
): Promise<PlannedReview> {
  const { store, signal } = services;
  const followed = await followFindings(store, request.checkout, signal);
  return { plan: await gatherAndPlan({ ...request, followed }, services), followed };
}

/** Has a plan reviewed, and saves its findings, receipts and report. A part's failure is in the result. */
export async function runReview(
  { plan: planned, followed }: PlannedReview,
  session: string,
  { store, reviewer, makeReport, signal }: Services,
): Promise<Reviewed> {
  const { plan, results } = await runParts(planned, reviewer, signal);
  const conclusion = conclude(plan, results);
  const { content: _, events, ...outcome } = conclusion;
  const made = await makeReport(plan, conclusion);
  // One that is put back in the working tree may still be in what was reviewed.
  const putBack = followed.putBack.filter(
    (id) => !plan.earlier.placed.some(({ tracked }) => tracked.id === id),
  );
  const report = {
    ...made,
    resolved: [...putBack, ...(made.resolved ?? [])],
    ...(await placeInFiles(plan, conclusion, signal)),
  };

  const { receipts, partsVerdict } = conclusion;
  const hasPassedWork = receipts.length > 0 && partsVerdict !== "not-reviewed";
  const passed = hasPassedWork ? listPassedWork(plan, conclusion, session) : undefined;
  const isWorthSaving = plan.parts.length + events.length > 0 || report.verdict === "not-reviewed";
  const saveProblem = isWorthSaving
    ? store.save({ events: dateEvents(events, report), receipts, passed, report })
    : undefined;
  return {
    ...outcome,
    report,
    isSaved: isWorthSaving && !saveProblem,
    saveProblem,
    dismissible: listDismissible(plan, conclusion),
  };
}

function listDismissible({ earlier }: Plan, { content, events }: Conclusion): Dismissible[] {
  return (content.findings ?? []).flatMap(({ id, status }): Dismissible | [] => {
    if (status !== "open") return [];
    const event = events.find((each) => each.id === id);
    if (event?.kind === "reported") return { ...event, anchors: event.anchor && [event.anchor] };
    const placed = earlier.placed.find(({ tracked }) => tracked.id === id);
    if (!placed) return [];
    return { ...placed.tracked, anchors: findAnchorsToDismiss(placed, earlier.branchCode) };
  });
}

/** SARIF puts each result in a file that exists. */
async function placeInFiles(
  { target }: Plan,
  { content, hasProse }: Conclusion,
  signal: AbortSignal,
): Promise<Pick<Report, "existing_files">> {
  const tree = reviewedTreeOf(target);
  const isClean = content.findings?.length === 0 && (content.verdict ?? "approve") === "approve";
  if (tree === null || (isClean && !hasProse)) return {};
  // The review is paid for, so it is returned even if Git fails now.
  return {
    existing_files: await findExistingFiles(target.root, tree, content, signal).catch(
      () => undefined,
    ),
  };
}
