import {
  blocksWithoutSavedCount,
  hasPassed,
  NEW_GATE_STATE,
  settleStop,
  type StopResult,
} from "@codex-cc/review-engine";
import type { Report } from "@codex-cc/review-schema";
import { isInteractiveTerminal } from "../../runtime/host.ts";
import type { Claim } from "../../state/claim.ts";
import { valueOf } from "../../state/read.ts";
import { tryWrite } from "../../state/write.ts";
import { count } from "../../text/count.ts";
import { isBindingReviewRunning } from "../review/index.ts";
import { liveWriters } from "../runs/index.ts";
import { saveReport } from "../store/index.ts";
import { findWhose, hasOwnFiles } from "./find-whose.ts";
import { type GateRecord, readGateState, saveGateState } from "./record.ts";
import { checkWork, type WorkInProgress } from "./review.ts";
import { leaveCheckout } from "./sessions.ts";
import { saveStanding } from "./standing.ts";
import type { Stop, StopJob } from "./stop.ts";
import { isShowing, postNotice } from "./terminal.ts";
import { readSeen, readTurns, type Turns } from "./turns.ts";
import {
  type Delivery,
  describeStop,
  type Messages,
  NOTHING_NEEDED,
  reachesClaude,
} from "./wording.ts";

/** With the longest review after it, this still ends within the hook's time. */
const MAX_WAIT_FOR_CLAIM_MS = 450_000;

/** Reviews a stop, once the checkout is free. Returns nothing if it was ended, or a later stop has replaced it. */
export async function runGate(
  stop: Stop,
  job: StopJob,
  claim: Claim,
): Promise<Messages | undefined> {
  const { home, session, workspace, signal } = stop;
  const { root } = workspace;
  const readState = () => valueOf(readGateState(home, session, root));
  const isReplaced = () =>
    job.background !== undefined &&
    ((readSeen(home, session, root)?.queued ?? 0) > job.mark ||
      job.mark <= (readState()?.stale_until ?? 0));
  // Before the receipts are read, so that a review which ends meanwhile is seen one way or the other.
  const waitsFor = findWorkInProgress(stop);

  const deadline = job.background ? Infinity : Date.now() + MAX_WAIT_FOR_CLAIM_MS;
  // A session that has only answered a question does not wait for another's review.
  let hasWork: boolean | undefined;
  const isClaimed = await claim.take(job.time, async () => {
    hasWork ??= hasOwnFiles((await findWhose(stop, job)).whose);
    return hasWork && !waitsFor && !isReplaced() && Date.now() < deadline;
  });
  if (signal.aborted || isReplaced()) return undefined;
  if (isClaimed) return reviewAndSettle(stop, job, { claim, waitsFor });
  const putOff = { kind: "put-off", waitsFor: waitsFor ?? "review" } as const;
  return hasWork ? describeStop(putOff, undefined, undefined, []) : undefined;
}

/** Finds the stop's outcome, counts it and saves it. If nothing is left to do or say, later stops in the same situation are quiet. */
async function reviewAndSettle(
  stop: Stop,
  job: StopJob,
  { claim, waitsFor }: { claim: Claim; waitsFor: WorkInProgress },
): Promise<Messages | undefined> {
  const { home, session, workspace, isContinuation } = stop;
  const { root } = workspace;
  const stored = readGateState(home, session, root);
  const earlier: GateRecord = valueOf(stored) ?? NEW_GATE_STATE;
  const onReview = (files: number) => {
    claim.noteFiles(files);
    if (job.background && (files === 0 || files !== job.background.announced))
      postNotice(
        stop,
        `Codex is reviewing ${files > 0 ? count(files, "file") : "the work"} in the background.`,
      );
  };
  const hasUserTyped = job.typed !== earlier.typed_at_stop;
  const followsBlock = earlier.blocks > 0 && (job.background ? !hasUserTyped : isContinuation);
  const checked = await checkWork(stop, job, earlier, {
    waitsFor,
    onReview,
    hasUserTyped,
    followsBlock,
  });
  if (stop.signal.aborted) return undefined;

  const { result, config, details, standing, report } = checked;
  // The user may have typed while the review ran.
  const turns = readTurns(home, session);
  const background = job.background && { hasUserTyped: turns?.typed !== earlier.typed_then };
  const settled = settleStop(result, checked.state, config.settings, {
    isContinuation,
    background,
  });
  const delivery = settled.shouldBlock ? chooseDelivery(stop, job, turns) : undefined;
  const { problem } = config.user;
  const notes = [
    ...checked.notes,
    problem,
    stored.kind === "damaged" && `${stored.problem} The gate has started afresh.`,
    result.kind === "covered" && Boolean(job.background?.announced) && NOTHING_NEEDED,
  ].filter((each) => typeof each === "string");
  const messages = describeStop(result, delivery, details, notes);

  const objections = result.kind === "rejected" ? result.objections : undefined;
  const isHeld = delivery === "with-answer";
  // A waiting stop would have Codex repeat the findings, with a last message that is no answer to them.
  // After a wake another stop is sure to come. Without one, newer work must still be reviewed.
  const dropsWaitingStops =
    delivery === "wake" || (isHeld && readSeen(home, session, root)?.tree === objections?.tree);
  const { owed, unsent } = settled.state;
  // A commit changes the situation.
  const owesOnlyOnCommit = owed.every((path) =>
    unsent.some((file) => file.path === path && file.reason === "stand-in"),
  );
  const state: GateRecord = {
    ...settled.state,
    quiet_in: hasPassed(result) && owesOnlyOnCommit && !problem ? job.situation : null,
    is_unreviewed: !hasPassed(result) && !objections,
    typed_then: turns?.typed,
    typed_at_stop: job.typed,
    passed_at: hasPassed(result) && details?.hasAnswer ? job.time : earlier.passed_at,
    held: isHeld ? { ids: objections?.ids ?? [], text: messages.claude ?? "" } : undefined,
    stale_until: dropsWaitingStops ? turns?.mark : undefined,
  };
  const saved = tryWrite(() => saveGateState(home, session, root, state));
  if (standing) saveStanding(home, root, standing);
  // With no record, nothing would end a run of blocks, or hand over what is held.
  const canDeliver =
    !saved.problem || (!isHeld && blocksWithoutSavedCount(settled, isContinuation));
  const delivered = canDeliver ? delivery : undefined;
  if (report) tryWrite(() => saveReport(home, workspace, withBlock(report, result, delivered)));
  if (saved.problem) {
    const warning = `The gate cannot save its progress, so it blocks at most once in a turn. ${saved.problem}`;
    return describeStop(result, delivered, details, [...notes, warning]);
  }
  for (const ended of checked.ended) leaveCheckout(home, root, ended);
  return isHeld ? { ...messages, claude: undefined } : messages;
}

function withBlock(report: Report, { kind }: StopResult, delivery: Delivery | undefined): Report {
  if (!reachesClaude(delivery)) return { ...report, blocked: false };
  const other = kind === "failed" ? "failure" : "later-edits";
  return { ...report, blocked: true, blocked_for: kind === "rejected" ? "findings" : other };
}

function chooseDelivery(stop: Stop, job: StopJob, turns: Turns | undefined): Delivery {
  if (!job.background) return isInteractiveTerminal(stop.env) ? "shown-block" : "block";
  if (!isShowing(stop, stop.claude, stop.session)) return "session-ended";
  return turns?.is_asking ? "with-answer" : "wake";
}

/** What this session has running that a review now would only repeat, or be overtaken by. */
function findWorkInProgress(stop: Stop): WorkInProgress {
  const { workspace, session } = stop;
  const commands = stop.runningTasks.map(({ command }) => command);
  // Claude stops right after it starts a background rescue, often before that has saved its marker.
  const isStarting = commands.some(
    (line) => /^codex-cc rescue .*--request \w+$/.test(line) && !/ --(read-only|cwd) /.test(line),
  );
  const isWriting = liveWriters(stop, workspace.root).some(
    (writer) => writer.kind === "rescue" && writer.session === session,
  );
  if (isStarting || isWriting) return "rescue";
  return isBindingReviewRunning(stop, workspace.root, commands) ? "review" : undefined;
}
