import { isDeepStrictEqual } from "node:util";
import { type GateConfig, resolveGateConfig } from "../../config/resolve.ts";
import { messageOf, toFailure } from "../../runtime/failure.ts";
import { valueOf } from "../../state/read.ts";
import { tryWrite } from "../../state/write.ts";
import { findObjectionStatuses, hasLiveRescue, observe } from "./observe.ts";
import { planStop } from "./plan.ts";
import { type GateState, NEW_GATE_STATE, readGateState, saveGateState } from "./record.ts";
import { blocksWithoutSavedCount, settleStop, type StopResult } from "./settle.ts";
import type { SnapshotResult, Stop } from "./stop.ts";
import { describeStop, type Messages, type ReviewDetails } from "./wording.ts";

/** Observes, plans, reviews, settles and saves. Returns nothing if the user pressed Esc meanwhile. */
export async function runGate(
  stop: Stop,
  snapshotResult: SnapshotResult,
): Promise<Messages | undefined> {
  const { home, session, workspace, isContinuation } = stop;
  const config = resolveGateConfig(stop, workspace);
  const { settings, problem } = config;
  const stored = readGateState(home, session, workspace.root);
  const earlier = valueOf(stored) ?? NEW_GATE_STATE;

  const { result, state, details, notes } = await findResult(stop, snapshotResult, earlier, config);
  if (stop.signal.aborted) return undefined;
  const settled = settleStop(result, state, settings, isContinuation);
  const isUnchanged = stored.kind !== "damaged" && isDeepStrictEqual(settled.state, earlier);
  const saveProblem = isUnchanged
    ? undefined
    : tryWrite(() => saveGateState(home, session, workspace.root, settled.state)).problem;
  const shouldBlock = saveProblem
    ? blocksWithoutSavedCount(settled, isContinuation)
    : settled.shouldBlock;

  const stateProblems = [
    problem,
    stored.kind === "damaged" && `${stored.problem} The gate has started afresh.`,
    saveProblem &&
      `The gate cannot save its progress, so it blocks at most once in a turn. ${saveProblem}`,
  ].filter((each) => typeof each === "string");
  return describeStop(result, shouldBlock, details, [...notes, ...stateProblems]);
}

interface ResultWithContext {
  result: StopResult;
  /** The earlier state, with what finding the baseline changed in it. */
  state: GateState;
  details?: ReviewDetails;
  notes: string[];
}

/** Whatever goes wrong here becomes a result, so that the gate cannot fail open. */
async function findResult(
  stop: Stop,
  snapshotResult: SnapshotResult,
  earlier: GateState,
  config: GateConfig,
): Promise<ResultWithContext> {
  let observed = { state: earlier, notes: [] as string[] };
  try {
    if (!stop.hasExpectedInput)
      throw new Error("Claude Code sent the hook unexpected input, with no session_id or cwd.");
    const observation = await observe(stop, snapshotResult, earlier);
    const { snapshot, baseline, notes } = observation;
    observed = { state: baseline?.state ?? earlier, notes };

    const isRescuing = stop.isStartingRescue || hasLiveRescue(stop);
    const trees = { tree: snapshot?.tree ?? null, baselineTree: baseline?.tree ?? null };
    const statuses = await findObjectionStatuses(stop, observed.state, trees);
    const result = planStop({ ...trees, isRescuing, statuses }, observed.state);
    if (result) return { ...observed, result };

    const { reviewStop } = await import("./review.ts");
    return { ...observed, ...(await reviewStop(stop, observation, config)) };
  } catch (error) {
    const { code } = toFailure(error);
    return {
      ...observed,
      result:
        code === "codex-not-found"
          ? { kind: "no-codex" }
          : { kind: "failed", code, cause: messageOf(error) },
    };
  }
}
