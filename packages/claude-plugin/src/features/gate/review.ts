import { isBlocking } from "@codex-cc/review-engine";
import { limitHeapGrowth } from "../../codex/memory.ts";
import type { Config } from "../../config/resolve.ts";
import { pruneDaily } from "../../state/prune.ts";
import { snapshotOf } from "../../state/snapshots.ts";
import { reviewAndSave, type Reviewed } from "../review/index.ts";
import { detailsOfReview, type ReviewDetails } from "./details.ts";
import type { Observation } from "./observe.ts";
import type { GateState } from "./record.ts";
import type { StopResult } from "./settle.ts";
import type { Stop } from "./stop.ts";

const CHANGED_MEANWHILE = "Files changed during the review. The next one covers those edits.";

export interface ReviewedStop {
  result: StopResult;
  reviewed: Reviewed;
  details: ReviewDetails;
}

/** Has Codex review what was observed, then checks that the working tree has not changed meanwhile. */
export async function reviewStop(stop: Stop, observation: Observation): Promise<ReviewedStop> {
  const { home, env, signal } = stop;
  const { prepared, tracked, state, config } = observation;
  const codex = {
    model: config.settings.model ?? undefined,
    effort: config.settings.effort ?? undefined,
    timeoutMs: config.timeoutMs,
    onEvent: limitHeapGrowth(),
    env,
    signal,
  };
  const reviewed = await reviewAndSave(prepared, { kind: "gate", home }, codex);
  pruneDaily(home);

  const result = resultOf(reviewed, state, config);
  const isStale =
    result.kind !== "failed" && tracked && (await hasTreeChanged(stop, tracked.snapshot.tree));
  const details = detailsOfReview(reviewed, observation);
  if (!isStale) return { result, reviewed, details };
  // What Codex objects to comes first. The later edits are reviewed at the next stop in any case.
  return result.kind === "rejected"
    ? {
        result,
        reviewed,
        details: { ...details, warnings: [CHANGED_MEANWHILE, ...details.warnings] },
      }
    : { result: { kind: "tree-changed" }, reviewed, details };
}

async function hasTreeChanged({ home, workspace, signal }: Stop, tree: string): Promise<boolean> {
  const now = await snapshotOf(home, workspace.root, signal);
  return now.kind !== "tree" || now.tree !== tree;
}

function resultOf(
  { report, partsVerdict, objections, failure }: Reviewed,
  state: GateState,
  { settings }: Config,
): StopResult {
  if (partsVerdict === "not-reviewed")
    return { kind: "failed", code: failure?.code ?? "not-reviewed", cause: report.summary };
  const ids = objections
    .filter((each) => isBlocking(each, settings.block_on) && !state.handed_over?.includes(each.id))
    .map(({ id }) => id);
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
