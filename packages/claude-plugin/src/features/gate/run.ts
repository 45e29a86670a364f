import { isDeepStrictEqual } from "node:util";
import {
  blocksWithoutSavedCount,
  hasPassed,
  NEW_GATE_STATE,
  settleStop,
} from "@codex-cc/review-engine";
import { valueOf } from "../../state/read.ts";
import { tryWrite } from "../../state/write.ts";
import { type GateRecord, readGateState, saveGateState } from "./record.ts";
import { checkWork } from "./review.ts";
import type { SnapshotResult, Stop } from "./stop.ts";
import { describeStop, type Messages } from "./wording.ts";

/**
 * Finds the stop's outcome, counts it and saves it. Returns nothing if the user pressed Esc meanwhile.
 * If nothing is left to do or say, later stops in the same `situation` are quiet.
 */
export async function runGate(
  stop: Stop,
  snapshotResult: SnapshotResult,
  situation: string | null,
): Promise<Messages | undefined> {
  const { home, session, workspace, isContinuation } = stop;
  const stored = readGateState(home, session, workspace.root);
  const earlier: GateRecord = valueOf(stored) ?? NEW_GATE_STATE;

  const outcome = await checkWork(stop, snapshotResult, earlier);
  if (stop.signal.aborted) return undefined;
  const { result, config, hasReminder, details, notes } = outcome;
  const { settings } = config;
  const { problem } = config.user;
  const quiet_in = hasPassed(result) && !hasReminder && !problem ? situation : null;
  const settled = settleStop(result, { ...outcome.state, quiet_in }, settings, isContinuation);
  const isUnchanged = stored.kind !== "damaged" && isDeepStrictEqual(settled.state, earlier);
  const saveProblem = isUnchanged
    ? undefined
    : tryWrite(() => saveGateState(home, session, workspace.root, settled.state)).problem;
  const shouldBlock = saveProblem
    ? blocksWithoutSavedCount(settled, isContinuation)
    : settled.shouldBlock;

  const lastWords = [
    ...notes,
    problem,
    stored.kind === "damaged" && `${stored.problem} The gate has started afresh.`,
    saveProblem &&
      `The gate cannot save its progress, so it blocks at most once in a turn. ${saveProblem}`,
  ].filter((each) => typeof each === "string");
  return describeStop(result, shouldBlock, details, lastWords);
}
