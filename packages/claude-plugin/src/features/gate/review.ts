import {
  chooseTarget,
  codexReviewer,
  dropOvertakenFindings,
  hasPassed,
  isOpenHere,
  reviewStop,
  type StopOutcome,
  type StopRequest,
  type StopResult,
} from "@codex-cc/review-engine";
import type { Report } from "@codex-cc/review-schema";
import { type Config, resolveConfig } from "../../config/resolve.ts";
import { messageOf, toFailure } from "../../runtime/failure.ts";
import { pruneDaily } from "../../state/prune.ts";
import { readFindings } from "../findings/index.ts";
import { type NamedTarget, openServices, readTerms } from "../review/index.ts";
import { findConversation } from "./conversation.ts";
import { detailsOf, type ReviewDetails } from "./details.ts";
import { findWhose } from "./find-whose.ts";
import { readHistory } from "./history.ts";
import { saveMark, setMark } from "./mark.ts";
import { listNotes, explainNoSnapshot } from "./notes.ts";
import type { GateRecord } from "./record.ts";
import { readStanding, type Standing } from "./standing.ts";
import type { Stop, StopJob } from "./stop.ts";

const CHANGED_MEANWHILE = "Files changed during the review. The next one covers those edits.";

export type WorkInProgress = StopRequest["waitsFor"];

export interface CheckedStop {
  result: StopResult;
  config: Config;
  /** The earlier record, with what this stop has learnt. Its counts are as they were. */
  state: GateRecord;
  /** The sessions whose work `state` has taken over. */
  ended: string[];
  standing?: Standing;
  details?: ReviewDetails | undefined;
  /** Set if one was saved. It does not yet say whether the stop is blocked. */
  report?: Report | undefined;
  /** What the user should hear, whatever the result. */
  notes: string[];
}

/** Hands the stop to the engine. Whatever goes wrong here becomes a result, so that the gate cannot fail open. */
export async function checkWork(
  stop: Stop,
  job: StopJob,
  earlier: GateRecord,
  more: Pick<StopRequest, "waitsFor" | "onReview" | "hasUserTyped" | "followsBlock">,
): Promise<CheckedStop> {
  const { home, session, lastMessage, workspace } = stop;
  const { root } = workspace;
  // The project's settings are not known until the base is.
  let config: Config | undefined;
  let known = { state: earlier, notes: explainNoSnapshot(workspace, job) };
  try {
    if (!stop.hasExpectedInput)
      throw new Error("Claude Code sent the hook unexpected input, with no session_id or cwd.");
    const found = await findWhose(stop, job);
    const { state, notes, ...where } = await readHistory(stop, job, earlier, found);
    known = { state, notes: [...known.notes, ...notes] };
    const named: NamedTarget = {
      kind: "gate",
      branch: where.checkout.branch,
      description: "Claude's work",
      target: chooseTarget(where.checkout, where.history),
    };
    const terms = await readTerms(named, { isAutomatic: true }, stop);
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
    const unread: string[] = [];
    const conversation = findConversation(stop, job, terms, {
      since: earlier.passed_at,
      warnings: unread,
    });
    const request = {
      ...where,
      ...more,
      session,
      terms: terms.terms,
      lastMessage,
      conversation,
      state,
    };
    const outcome = await reviewStop(request, services);
    if (outcome.reviewed) pruneDaily(home);

    const late = await allowForLaterEdits(stop, job, outcome);
    const warnings = [
      ...late.warnings,
      ...unread,
      ...services.store.warnings,
      ...(job.snapshot?.warnings ?? []),
    ];
    const isPaid = hasPassed(outcome.result) && outcome.state.owed.length === 0;
    return {
      result: late.result,
      config,
      state: {
        ...outcome.state,
        first_head: state.first_head,
        taken_mark: job.mark,
        inherited_start: isPaid ? undefined : state.inherited_start,
      },
      ended: found.ended.map((each) => each.session),
      standing: toStanding(outcome, readStanding(home, root)),
      details: detailsOf(outcome, late.result, state, warnings),
      report: outcome.reviewed?.isSaved ? outcome.reviewed.report : undefined,
      notes: [...known.notes, ...listNotes(outcome)],
    };
  } catch (error) {
    const { code } = toFailure(error);
    const failed = { kind: "failed", code, cause: messageOf(error) } as const;
    const result = code === "codex-not-found" ? ({ kind: "no-codex" } as const) : failed;
    return { ...known, config: config ?? resolveConfig(stop, workspace), result, ended: [] };
  }
}

/** In the background, later edits belong to a later stop. If the turn has waited, there may be none. */
async function allowForLaterEdits(
  stop: Stop,
  { background, snapshot }: StopJob,
  { result, reviewed }: StopOutcome,
): Promise<{ result: StopResult; warnings: string[] }> {
  if (background && result.kind === "rejected") {
    const { findings } = await readFindings(stop, stop.workspace);
    return { result: dropOvertakenFindings(result, findings), warnings: [] };
  }
  if (
    background ||
    !reviewed ||
    !snapshot ||
    !(await markLaterEdits(stop)) ||
    result.kind === "failed"
  )
    return { result, warnings: [] };
  // What Codex objects to comes first. The later edits are reviewed at the next stop in any case.
  return result.kind === "rejected"
    ? { result, warnings: [CHANGED_MEANWHILE] }
    : { result: { kind: "tree-changed" }, warnings: [] };
}

/** Makes what changed during the review owed. Returns whether any of it is not another session's. */
async function markLaterEdits(stop: Stop): Promise<boolean> {
  const { turns, snapshot, paths } = await setMark(stop, { ...stop, isContinuation: true });
  saveMark(stop, turns);
  if (paths?.length === 0) return false;
  const { whose } = await findWhose(stop, { mark: turns.mark, snapshot });
  return paths?.some((path) => !whose.leftToOthers.has(path)) ?? true;
}

function toStanding(
  { result, reviewed, followed, plan }: StopOutcome,
  earlier?: Standing,
): Standing {
  const { findings, resolved = [] } = reviewed?.report ?? {};
  const open = [
    ...followed.findings.filter(isOpenHere).map(({ tracked }) => tracked.id),
    ...(findings ?? []).flatMap(({ id, status }) => (status === "open" && id) || []),
  ];
  const isCovered = plan.coverage?.some(({ state }) => state === "earlier");
  const before = earlier?.last ?? (isCovered ? "reviewed" : undefined);
  return {
    findings: [...new Set(open)].filter((id) => !resolved.includes(id)),
    last: result.kind === "approved" ? "approved" : reviewed?.hasAnswer ? "reviewed" : before,
  };
}
