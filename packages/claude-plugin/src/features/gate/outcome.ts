import { type Config, resolveConfig } from "../../config/resolve.ts";
import { messageOf, toFailure } from "../../runtime/failure.ts";
import { detailsOfLastAnswer, type ReviewDetails } from "./details.ts";
import { findUnreviewedCommits } from "./left-behind.ts";
import { type Observation, observe } from "./observe.ts";
import { savePassedWork } from "./passed.ts";
import { planStop } from "./plan.ts";
import type { GateState } from "./record.ts";
import { listEvaded, listStanding, rememberCommits, rememberReview } from "./remember.ts";
import type { ReviewedStop } from "./review.ts";
import { hasPassed, type StopResult } from "./settle.ts";
import type { SnapshotResult, Stop } from "./stop.ts";
import { findWorkInProgress } from "./waiting.ts";
import { nameEvadedFindings, nameUnreviewedCommits } from "./wording.ts";

export interface StopOutcome {
  result: StopResult;
  config: Config;
  /** The earlier state, with what this stop has learnt. Its counts are as they were. */
  state: GateState;
  /** The findings that went to the user earlier, and are still open. */
  standing: string[];
  details?: ReviewDetails | undefined;
  notes: string[];
}

/** Observes, plans and reviews. Whatever goes wrong here becomes a result, so that the gate cannot fail open. */
export async function findOutcome(
  stop: Stop,
  snapshotResult: SnapshotResult,
  earlier: GateState,
): Promise<StopOutcome> {
  // The project's settings are not known until the base is.
  let config: Config | undefined;
  let known = { state: earlier, notes: [] as string[] };
  try {
    if (!stop.hasExpectedInput)
      throw new Error("Claude Code sent the hook unexpected input, with no session_id or cwd.");
    // Before the receipts are read, so that a review which ends meanwhile is seen one way or the other.
    const waitsFor = findWorkInProgress(stop);
    const observation = await observe(stop, snapshotResult, earlier);
    ({ config } = observation);
    const unreviewed = await findUnreviewedCommits(stop, observation);
    known = {
      state: rememberCommits(observation.state, observation.tracked?.work.ownElsewhere ?? []),
      notes: [...observation.notes, ...nameUnreviewedCommits(unreviewed)],
    };
    if (waitsFor && observation.prepared.plan.parts.length > 0)
      return { ...known, config, result: { kind: "put-off", waitsFor }, standing: [] };
    return await judgeWork(stop, { ...observation, ...known });
  } catch (error) {
    const { code } = toFailure(error);
    const failed = { kind: "failed", code, cause: messageOf(error) } as const;
    const result = code === "codex-not-found" ? ({ kind: "no-codex" } as const) : failed;
    return {
      ...known,
      config: config ?? resolveConfig(stop, stop.workspace),
      result,
      standing: [],
    };
  }
}

async function judgeWork(stop: Stop, observation: Observation): Promise<StopOutcome> {
  const { prepared, tracked, config } = observation;
  const blockOn = config.settings.block_on;
  const { plan } = prepared;
  const planned = planStop(plan, observation.state, {
    tree: tracked?.snapshot.tree ?? null,
    blockOn,
  });
  const { result, reviewed, details }: Partial<ReviewedStop> & { result: StopResult } = planned
    ? { result: planned }
    : await (await import("./review.ts")).reviewStop(stop, observation);

  const { receipts = [], objections = [], report } = reviewed ?? {};
  const answered = { objected: objections.map(({ id }) => id), resolved: report?.resolved ?? [] };
  let { state } = observation;
  if (reviewed && result.kind !== "failed") state = rememberReview(state, plan, answered, blockOn);
  if (tracked && hasPassed(result)) state = rememberCommits(state, tracked.work.ownUnderHead);
  await savePassedWork(stop, observation, { receipts, objections }, blockOn);
  const evaded = hasPassed(result) ? listEvaded(state, prepared.followed.findings, plan) : [];
  return {
    result,
    config,
    state,
    notes: [...observation.notes, ...nameEvadedFindings(evaded)],
    standing: listStanding(state, plan, answered),
    details:
      planned?.kind === "rejected"
        ? detailsOfLastAnswer(planned.objections.ids, observation)
        : details,
  };
}
