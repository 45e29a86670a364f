// The way in for a stop. It plans a review of the session's work, runs it if there is something to
// send, and says what came of it. `settleStop` then decides from that whether Claude is blocked.
import type { LeftBehind, OwnWork } from "@codex-cc/git-snapshot/internal/history";
import { emptyTree } from "@codex-cc/git-snapshot/internal/snapshots";
import type { Checkout } from "../findings/checkout.ts";
import { followFindings } from "../findings/follow.ts";
import { isOpenHere } from "../findings/place.ts";
import { gatherAndPlan, type Subject } from "../job/gather.ts";
import type { Plan } from "../job/plan.ts";
import { listPassedWork } from "../job/record.ts";
import type { Ownership } from "../ledger/facts.ts";
import { type StoredGateState, upgradeGateState } from "../older/stored.ts";
import { gatePolicy, type Terms } from "../policy.ts";
import { type PlannedReview, type Reviewed, runReview, type Services } from "../review.ts";
import type { Store } from "../store.ts";
import type { Target } from "../target.ts";
import { addConversation, type ConversationSource } from "./conversation.ts";
import {
  decideAfterReview,
  decideWithoutReview,
  listHandedOver,
  listOpenOutsideWork,
  listSpared,
} from "./decide.ts";
import { findUnreviewedCommits } from "./left-behind.ts";
import { hasPassed, type StopResult } from "./settle.ts";
import { type GateState, rememberCommits, rememberOverflow, rememberReview } from "./state.ts";
import {
  isOnOwnFiles,
  isOwnObjection,
  listInherited,
  listOwed,
  listOwnVersions,
  listUsersFilesToLeaveOut,
  type Whose,
  withBlockedFiles,
} from "./whose.ts";

const MAX_OWED_VERSIONS = 1000;

export interface StopRequest {
  session: string;
  /** Its `tree` is the snapshot. Without one there is no diff. */
  checkout: Checkout;
  /** `undefined` outside Git. */
  history: SessionHistory | undefined;
  /** The project's, as `history.work.base` has them. */
  terms: Terms;
  lastMessage: string;
  /** Set if there is one to send. */
  conversation?: ConversationSource | undefined;
  /** The user has written since the last stop that was reviewed. */
  hasUserTyped?: boolean;
  /** This stop is Claude's answer to a block. */
  followsBlock?: boolean;
  state: StoredGateState;
  whose: Whose;
  /** What the session has running that a review now would only repeat, or be overtaken by. */
  waitsFor?: "rescue" | "review" | undefined;
  /** Called before a model is, with the number of files that it is sent. */
  onReview?(this: void, files: number): void;
}

interface SessionHistory {
  work: OwnWork;
  /** `HEAD` when the session started. */
  startCommit: string | null;
}

export interface StopOutcome extends PlannedReview {
  result: StopResult;
  /** Set if the plan was run. */
  reviewed: Reviewed | undefined;
  /** The earlier state, with what this stop has learnt. Its counts are as they were. */
  state: GateState;
  /** The session's unreviewed commits that have left `HEAD` since the last stop. */
  leftBehind: LeftBehind[];
  /** The ids of open findings that no longer block, for the user to hear of. */
  handedOver: string[];
  openOutsideWork: string[];
  /** Those of the sessions whose work this one has just taken over. */
  inherited: string[];
  /** Those of this review that are not on the session's files. */
  usersFindings: string[];
  /** Those of this review that would have blocked, had it not followed a block. */
  spared: string[];
}

export async function reviewStop(request: StopRequest, services: Services): Promise<StopOutcome> {
  const { session, checkout, history, terms, waitsFor } = request;
  const { store, signal } = services;
  const followed = await followFindings(store, checkout, signal);
  const open = followed.findings.filter(isOpenHere).map(({ tracked }) => tracked);
  let state = upgradeGateState(request.state, idsOf(open));
  const whose = {
    ...withBlockedFiles(request.whose, open, state, terms.blockOn),
    owedVersions: new Set(store.readOwedVersions()),
  };
  const inherited = listInherited(open, whose, state);
  state = { ...state, unrepeated: [...state.unrepeated, ...inherited] };
  // The user may have taken a request back, which the reviewer has not heard.
  if (request.conversation && request.hasUserTyped && state.objections)
    state.objections = { ...state.objections, is_rebutted: false };

  const notOwn = idsOf(open.filter((finding) => !isOnOwnFiles(whose, finding)));
  const ownership =
    history && checkout.tree ? describeOwnership(request, history, state, notOwn) : undefined;
  const plan = await planOwnWork({ ...request, whose }, { followed, ownership, state }, services);
  const planned = { plan, followed };
  const work = ownership && history?.work;
  const leftBehind = work
    ? await findUnreviewedCommits(work, planned, { ownership, state }, services)
    : [];
  state = rememberCommits(state, work?.ownElsewhere ?? []);
  // Before the review, which may never end.
  saveOwedVersions(
    store,
    [listOwnVersions(whose, plan), ...leftBehind.map((each) => each.versions)].flat(),
  );

  const isPutOff = waitsFor && plan.parts.length > 0;
  let result = isPutOff
    ? ({ kind: "put-off", waitsFor } as const)
    : decideWithoutReview(plan, state);
  let reviewed: Reviewed | undefined;
  let usersFindings: string[] = [];
  let spared: string[] = [];
  if (!result) {
    if (plan.parts.length > 0) request.onReview?.(plan.sent.size);
    const toRun = await addConversation(plan, request.conversation, services.reviewer);
    reviewed = await runReview({ followed, plan: toRun }, session, services);
    usersFindings = idsOf(reviewed.objections.filter((each) => !isOwnObjection(whose, plan, each)));
    if (request.followsBlock) spared = listSpared(reviewed, state, terms.blockOn);
    result = decideAfterReview(reviewed, state, terms.blockOn, [...usersFindings, ...spared]);
    const own = idsOf(reviewed.objections).filter((id) => !usersFindings.includes(id));
    state = { ...state, own_findings: [...new Set([...state.own_findings, ...own])] };
    state =
      result.kind === "failed"
        ? rememberOverflow(state, plan, reviewed.overflowed)
        : rememberReview(state, plan, reviewed, spared);
  }

  // With nothing sent, files can still have passed, as after a dismissal or a rebase.
  if (plan.parts.length === 0)
    store.save({ passed: listPassedWork(plan, { receipts: [], objections: [] }, session) });
  if (work && hasPassed(result))
    state = rememberCommits(state, [...work.ownUnderHead, ...work.reset.map(({ to }) => to)]);
  const handedOver = isPutOff ? [] : listHandedOver(plan, state, reviewed?.report.resolved ?? []);
  const reminders = open.filter(({ id }) => handedOver.includes(id));
  return {
    ...planned,
    result,
    reviewed,
    state: { ...state, owed: listOwed(whose, plan, hasPassed(result) ? reminders : undefined) },
    leftBehind,
    handedOver,
    openOutsideWork: hasPassed(result) ? listOpenOutsideWork(planned, state) : [],
    inherited: inherited.filter((id) => !reviewed?.reported.includes(id)),
    usersFindings,
    spared,
  };
}

/** The user's own edits are reviewed only along with the session's. */
async function planOwnWork(
  { checkout, history, terms, lastMessage, whose }: StopRequest,
  { state, ...known }: Pick<Subject, "followed" | "ownership"> & { state: GateState },
  services: Services,
): Promise<Plan> {
  const withheld = state.unsent.filter(({ reason }) => reason === "max-parts");
  const subject = {
    ...known,
    target: chooseTarget(checkout, history),
    policy: { ...gatePolicy(lastMessage), ...terms },
    withheld: new Map(withheld.map(({ path, version }) => [path, version])),
  };
  const planWithout = (paths: string[]) =>
    gatherAndPlan({ ...subject, leftOut: new Set([...whose.leftToOthers, ...paths]) }, services);
  const plan = await planWithout([]);
  const usersFiles = listUsersFilesToLeaveOut(whose, plan);
  return usersFiles.length > 0 ? planWithout(usersFiles) : plan;
}

function saveOwedVersions(store: Store, versions: string[]): void {
  if (versions.length === 0) return;
  const all = new Set([...versions, ...store.readOwedVersions()]);
  store.save({ owedVersions: [...all].slice(0, MAX_OWED_VERSIONS) });
}

function idsOf(findings: { id: string }[]): string[] {
  return findings.map(({ id }) => id);
}

export function chooseTarget(
  { root, tree }: Checkout,
  history: SessionHistory | undefined,
): Target {
  if (!history) return { kind: "folder", root };
  const { base } = history.work;
  return tree ? { kind: "snapshot", root, base, head: tree } : { kind: "working-tree", root, base };
}

function describeOwnership(
  { session, conversation }: StopRequest,
  { work, startCommit }: SessionHistory,
  { handed_over, unrepeated, settled_commits, trusted_trees }: GateState,
  notOwnFindings: string[],
): Ownership {
  const start = startCommit ?? emptyTree(work.base.length);
  return {
    session,
    hasConversation: conversation !== undefined,
    commits: work.ownUnderHead,
    included: work.included,
    trusted: [...work.visited, ...trusted_trees.map((to) => ({ from: start, to }))],
    // A submodule that was not updated after a pull is as an earlier `HEAD` has it.
    trustedInSubmodules: [
      ...work.included,
      ...work.visitedCommits.map((to) => ({ from: work.base, to })),
    ],
    reset: work.reset.filter(({ to }) => !settled_commits.includes(to)),
    waived: new Set([...handed_over, ...unrepeated, ...notOwnFindings]),
  };
}
