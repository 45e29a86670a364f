import { findRepository, type Snapshot } from "@codex-cc/git-snapshot";
import { findBranch, readOwnWork } from "@codex-cc/git-snapshot/internal/history";
import { chooseTarget, codexReviewer, reviewStop, type StopResult } from "@codex-cc/review-engine";
import { type Config, resolveConfig } from "../../config/resolve.ts";
import { messageOf, toFailure } from "../../runtime/failure.ts";
import { pruneDaily } from "../../state/prune.ts";
import { snapshotOf } from "../../state/snapshots.ts";
import {
  isBindingReviewRunning,
  type NamedTarget,
  openServices,
  readTerms,
} from "../review/index.ts";
import { liveWriters } from "../runs/index.ts";
import { detailsOf, type ReviewDetails } from "./details.ts";
import type { GateRecord } from "./record.ts";
import { findStart } from "./start.ts";
import type { SnapshotResult, Stop } from "./stop.ts";
import { nameFindingsOutsideWork, nameUnreviewedCommits, remindOfFindings } from "./wording.ts";

const CHANGED_MEANWHILE = "Files changed during the review. The next one covers those edits.";

export interface CheckedStop {
  result: StopResult;
  config: Config;
  /** The earlier record, with what this stop has learnt. Its counts are as they were. */
  state: GateRecord;
  details?: ReviewDetails | undefined;
  /** What the user should hear, whatever the result. */
  notes: string[];
  /** The user is reminded of some findings at every stop. */
  hasReminder?: boolean;
}

/** Hands the stop to the engine. Whatever goes wrong here becomes a result, so that the gate cannot fail open. */
export async function checkWork(
  stop: Stop,
  snapshotResult: SnapshotResult,
  earlier: GateRecord,
): Promise<CheckedStop> {
  const { session, lastMessage, workspace } = stop;
  const { root } = workspace;
  // The project's settings are not known until the base is.
  let config: Config | undefined;
  let known = { state: earlier, notes: explainNoSnapshot(snapshotResult) };
  try {
    if (!stop.hasExpectedInput)
      throw new Error("Claude Code sent the hook unexpected input, with no session_id or cwd.");
    // Before the receipts are read, so that a review which ends meanwhile is seen one way or the other.
    const waitsFor = findWorkInProgress(stop);
    const snapshot = snapshotResult?.kind === "tree" ? snapshotResult : undefined;
    const { checkout, history, state, notes } = await readHistory(stop, snapshot, earlier);
    known = { state, notes: [...known.notes, ...notes] };
    const target = chooseTarget(checkout, history);
    const named: NamedTarget = {
      kind: "gate",
      branch: checkout.branch,
      description: "Claude's work",
      target,
    };
    const terms = await readTerms(named, stop);
    ({ config } = terms);

    const reviewer = codexReviewer({
      cwd: root,
      model: config.settings.model ?? undefined,
      effort: config.settings.effort ?? undefined,
      timeoutMs: config.timeoutMs,
      env: stop.env,
      signal: stop.signal,
    });
    const services = openServices({ named, kind: "gate", terms, reviewer }, stop);
    const request = {
      session,
      checkout,
      history,
      terms: terms.terms,
      lastMessage,
      state,
      waitsFor,
    };
    const outcome = await reviewStop(request, services);
    const { reviewed, handedOver } = outcome;
    if (reviewed) pruneDaily(stop.home);

    const isStale =
      reviewed &&
      outcome.result.kind !== "failed" &&
      snapshot &&
      (await hasTreeChanged(stop, snapshot));
    // What Codex objects to comes first. The later edits are reviewed at the next stop in any case.
    const isRejected = outcome.result.kind === "rejected";
    const warnings = [...services.store.warnings, ...(snapshot?.warnings ?? [])];
    return {
      result: isStale && !isRejected ? { kind: "tree-changed" } : outcome.result,
      config,
      state: { first_head: state.first_head, ...outcome.state },
      details: detailsOf(
        outcome,
        state,
        isStale && isRejected ? [CHANGED_MEANWHILE, ...warnings] : warnings,
      ),
      notes: [
        ...remindOfFindings(handedOver),
        ...known.notes,
        ...nameUnreviewedCommits(outcome.leftBehind),
        ...nameFindingsOutsideWork(outcome.openOutsideWork),
      ],
      hasReminder: handedOver.length > 0,
    };
  } catch (error) {
    const { code } = toFailure(error);
    const failed = { kind: "failed", code, cause: messageOf(error) } as const;
    const result = code === "codex-not-found" ? ({ kind: "no-codex" } as const) : failed;
    return { ...known, config: config ?? resolveConfig(stop, workspace), result };
  }
}

/** Finds which commits are the session's own. It throws if Git cannot say. */
async function readHistory(stop: Stop, snapshot: Snapshot | undefined, earlier: GateRecord) {
  const { workspace, signal } = stop;
  const { root } = workspace;
  const tree = snapshot?.tree ?? null;
  if (!workspace.inGit) {
    const checkout = { root, branch: null, head: null, tree };
    return { checkout, history: undefined, state: earlier, notes: [] };
  }
  const repository = snapshot ?? (await findRepository(root, { signal }));
  if (repository.kind === "unavailable") throw new Error(repository.message);
  const { head } = repository;
  const { start, ...found } = await findStart(stop, earlier, head);
  const [branch, work] = await Promise.all([
    findBranch(root, { signal }),
    readOwnWork(root, start, { head, idLength: (tree ?? head)?.length ?? 40 }, { signal }),
  ]);
  return {
    ...found,
    checkout: { root, branch, head, tree },
    history: { work, startCommit: start.commit },
  };
}

async function hasTreeChanged(
  { home, workspace, signal }: Stop,
  { tree }: Snapshot,
): Promise<boolean> {
  const now = await snapshotOf(home, workspace.root, signal);
  return now.kind !== "tree" || now.tree !== tree;
}

function explainNoSnapshot(result: SnapshotResult): string[] {
  if (!result)
    return [
      "This is not a Git repository, so on every stop Codex reviews what Claude's last message describes.",
    ];
  return result.kind === "unavailable"
    ? [`There is no snapshot, so Codex reviews the working tree on every stop. ${result.message}`]
    : [];
}

/** What this session has running that a review now would only repeat, or be overtaken by. */
function findWorkInProgress(stop: Stop): "rescue" | "review" | undefined {
  const { workspace, session, runningCommands } = stop;
  // Claude stops right after it starts a background rescue, often before that has saved its marker.
  const isStarting = runningCommands.some(
    (line) => /^codex-cc rescue .*--request \w+$/.test(line) && !/ --(read-only|cwd) /.test(line),
  );
  const isWriting = liveWriters(stop, workspace.root).some(
    (writer) => writer.kind === "rescue" && writer.session === session,
  );
  if (isStarting || isWriting) return "rescue";
  return isBindingReviewRunning(stop, workspace.root, runningCommands) ? "review" : undefined;
}
