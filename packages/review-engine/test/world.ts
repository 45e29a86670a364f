// The engine in this process: real Git, a store in memory, and a reviewer that the test scripts.
import { CodexError } from "@codex-cc/codex-runner";
import {
  findBranch,
  markHistory,
  readOwnWork,
  type WorkStart,
} from "@codex-cc/git-snapshot/internal/history";
import { takeSnapshotOrThrow } from "@codex-cc/git-snapshot/internal/snapshots";
import { reviewAnswer, type Repository } from "@codex-cc/testkit";
import {
  adversarialPolicy,
  assignFiles,
  type Whose,
  dateEvents,
  dismiss,
  followFindings,
  type GateState,
  type KindPolicy,
  NEW_GATE_STATE,
  type Ownership,
  type PassedWork,
  planReview,
  type Receipt,
  reopen,
  reviewStop,
  runReview,
  type Services,
  settleStop,
  type FindingEvent,
  type Target,
  type Terms,
} from "../src/index.ts";
import type { Question } from "../src/job/reviewer.ts";
import type { Conversation } from "../src/request/conversation.ts";

/** An answer from `reviewAnswer`, or an empty one for a review that fails. */
type Reply = { say: string } | ((question: Question) => { say: string });

/** The reply to a prompt that is too long for the model. */
export const OVERFLOW = { say: "overflow" };

class ScriptedReviewer {
  readonly requests: Question[] = [];
  /** Absolute paths. */
  readonly denied = new Set<string>();
  #queue: Reply[] = [];
  #always: Reply = reviewAnswer();

  get last() {
    return this.requests.at(-1)!;
  }

  queue(...replies: Reply[]) {
    this.#queue.push(...replies);
  }

  always(reply: Reply) {
    this.#always = reply;
  }

  window: number | undefined;

  findContextWindow = () => this.window;

  findDenied = async () => (file: string) => this.denied.has(file);

  ask = async (question: Question) => {
    this.requests.push(question);
    const reply = this.#queue.shift() ?? this.#always;
    const { say } = typeof reply === "function" ? reply(question) : reply;
    if (say === OVERFLOW.say)
      return { answer: { kind: "failed", error: new CodexError("context-limit", say) } as const };
    if (say === "") return { answer: { kind: "incomplete" } as const };
    return { answer: { kind: "review", review: JSON.parse(say) } as const, said: say };
  };
}

interface Place {
  session?: string;
  /** Another worktree. */
  cwd?: string;
}

export function createWorld(repo: Repository) {
  const { signal } = new AbortController();
  const model = new ScriptedReviewer();
  const terms: Terms = {
    maxParts: 8,
    blockOn: "low",
    gateSendsConversation: false,
    rules: { instructions: [], skip: [], files: [], stamp: undefined },
  };
  const limits = { max_blocks: 3, max_failures: 3 };
  const stored = {
    events: [] as FindingEvent[],
    receipts: [] as Receipt[],
    passed: new Map<string, PassedWork>(),
    starts: new Map<string, WorkStart & { root: string }>(),
    gates: new Map<string, GateState>(),
    owedVersions: [] as string[],
    reports: 0,
  };

  const servicesIn = (root: string): Services => ({
    reviewer: model,
    signal,
    store: {
      readEvents: () => stored.events,
      readUnadoptedReports: () => [],
      readReceipts: (path) => stored.receipts.filter((each) => each.path === path).slice(-100),
      readPassed: () => stored.passed.get(root),
      readOwedVersions: () => stored.owedVersions,
      save(additions) {
        stored.owedVersions = additions.owedVersions ?? stored.owedVersions;
        // As in a file, nothing but plain data survives.
        const { events = [], receipts = [], passed } = JSON.parse(JSON.stringify(additions));
        stored.events.push(...events);
        stored.receipts.push(...receipts);
        if (passed) stored.passed.set(root, passed);
        return undefined;
      },
    },
    makeReport: async ({ target }, { content }) => ({
      schema_version: 1,
      id: `report-${++stored.reports}`,
      created_at: new Date().toISOString(),
      kind: "gate",
      repository: "project",
      branch: null,
      target: {
        kind: "gate",
        base: "base" in target ? target.base : null,
        head: "head" in target ? target.head : null,
        files: content.coverage?.length ?? 0,
        unseen: [],
      },
      ...content,
    }),
  });

  const findCheckout = async (root = repo.root) => {
    const [branch, { head, tree }] = await Promise.all([
      findBranch(root),
      takeSnapshotOrThrow(root),
    ]);
    return { root, branch, head, tree };
  };

  const startSession = async ({ session = "s1", cwd: root = repo.root }: Place = {}) => {
    const { head } = await findCheckout(root);
    stored.starts.set(session, { ...(await markHistory(root)), commit: head, root });
  };

  /** `isContinuation` is for a stop that follows a block. */
  const stop = async (
    input: Place & {
      isContinuation?: boolean;
      lastMessage?: string;
      whose?: Whose;
      conversation?: Conversation;
      hasUserTyped?: boolean;
    } = {},
  ) => {
    const { session = "s1", cwd: root = repo.root, lastMessage = "I am done." } = input;
    if (!stored.starts.has(session)) await startSession(input);
    const checkout = await findCheckout(root);
    const { reflog, ...begun } = stored.starts.get(session)!;
    // Each worktree has a reflog of its own.
    const start = begun.root === root ? { ...begun, reflog } : begun;
    const work = await readOwnWork(root, start, { head: checkout.head, idLength: 40 });
    const key = `${session} ${root}`;
    const state = stored.gates.get(key) ?? NEW_GATE_STATE;
    const history = { work, startCommit: start.commit };
    const before = model.requests.length;
    const everything = { changed: [], hasUnknownChanges: true, edited: [] };
    const { whose = assignFiles(everything, [], []) } = input;
    const { conversation: given, hasUserTyped, isContinuation = false } = input;
    const conversation = given && { cwd: root, read: async () => given };
    const turn = {
      lastMessage,
      conversation,
      hasUserTyped,
      followsBlock: isContinuation && state.blocks > 0,
    };
    const request = { session, checkout, history, terms, state, whose, ...turn };
    const outcome = await reviewStop(request, servicesIn(root));
    const settled = settleStop(outcome.result, outcome.state, limits, {
      isContinuation,
    });
    stored.gates.set(key, settled.state);
    return { ...outcome, blocks: settled.shouldBlock, requests: model.requests.slice(before) };
  };

  /** A review by hand, of what is uncommitted unless `target` says otherwise. */
  const review = async (
    input: Place & {
      target?: Partial<Target>;
      policy?: Partial<KindPolicy>;
      incremental?: boolean;
      /** Whose work the change is, which also makes the review incremental. */
      ownership?: Ownership;
    } = {},
  ) => {
    const { session = "s1", cwd: root = repo.root } = input;
    const checkout = await findCheckout(root);
    const uncommitted = { kind: "snapshot", root, base: checkout.head, head: checkout.tree };
    const services = servicesIn(root);
    const before = model.requests.length;
    const request = {
      target: { ...uncommitted, ...input.target } as Target,
      policy: { ...adversarialPolicy(""), ...terms, ...input.policy },
      checkout,
      ownership: input.ownership ?? (input.incremental ? {} : undefined),
    };
    const { report } = await runReview(await planReview(request, services), session, services);
    return { ...report, requests: model.requests.slice(before) };
  };

  const follow = async (root = repo.root) =>
    followFindings(servicesIn(root).store, await findCheckout(root), signal);

  /** Dismisses a finding, or with `reason` null takes that back. */
  const dismissFinding = async (id: string, reason: string | null = "") => {
    const { findings, branchCode } = await follow();
    const placed = findings.find(({ tracked }) => tracked.id === id)!;
    const event = reason === null ? reopen(placed) : dismiss(placed, branchCode, reason);
    stored.events.push(...dateEvents([event]));
  };

  return { repo, model, terms, limits, stored, startSession, stop, review, follow, dismissFinding };
}
