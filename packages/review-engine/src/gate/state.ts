import type { Version } from "@codex-cc/git-snapshot/internal/snapshots";
import type { Plan } from "../job/plan.ts";
import { isBlocking } from "../ledger/receipts.ts";
import type { Reviewed } from "../review.ts";

/** The gate's memory of one session in one workspace. The field names are those of the state file. */
export interface GateState {
  /** Blocks for findings, in a row. */
  blocks: number;
  /** Failed reviews in this turn. */
  failures: number;
  /** Trying again cannot mend the last failure, as when the quota has run out. */
  is_failure_permanent: boolean;
  /** This turn has been blocked because files changed during a review. */
  has_waited_for_writes: boolean;
  objections: Objections | null;
  /** The files that the session answers for until a stop passes them. */
  owed: string[];
  /** What its reviews have objected to in its own files, at any severity. */
  own_findings: string[];
  /** The findings that went to the user at the block limit. They do not block again. */
  handed_over: string[];
  /** Blocking findings that are an earlier session's, were spared after a block, or that a review neither repeated nor could resolve. */
  unrepeated: string[];
  unsent: UnsentFile[];
  /** The commits that have passed, or have left `HEAD` and been checked since. */
  settled_commits: string[];
  /** Snapshots of this session's work that need no review, although they have no receipts. */
  trusted_trees: string[];
}

/** The findings that a review held a snapshot back for. */
export interface Objections {
  tree: string | null;
  ids: string[];
  /** The reviewer has heard Claude's answer to them, with no file changed. */
  is_rebutted?: boolean | undefined;
}

/** A skipped or unread file that the user has been told of. */
export interface UnsentFile {
  path: string;
  version: Version;
  reason: string | null;
}

export const NEW_GATE_STATE: GateState = {
  blocks: 0,
  failures: 0,
  is_failure_permanent: false,
  has_waited_for_writes: false,
  objections: null,
  owed: [],
  own_findings: [],
  handed_over: [],
  unrepeated: [],
  unsent: [],
  settled_commits: [],
  trusted_trees: [],
};

/** After a review in which no part failed. */
export function rememberReview(
  state: GateState,
  plan: Plan,
  { objections, report }: Reviewed,
  spared: string[],
): GateState {
  const offered = plan.parts.flatMap(({ offers }) =>
    offers.flatMap(({ tracked, status }) =>
      status === "open" && isBlocking(tracked, plan.policy.blockOn) ? tracked.id : [],
    ),
  );
  const answered = [...objections.map(({ id }) => id), ...(report.resolved ?? [])];
  const unrepeated = [...new Set([...state.unrepeated, ...offered])].filter(
    (id) => !answered.includes(id),
  );
  // Files that are away for now, as in a stash, are kept.
  const away = state.unsent.filter(({ path }) => !plan.work.has(path));
  return {
    ...state,
    unrepeated: [...unrepeated, ...spared],
    unsent: [...away, ...listUnsent(plan)],
  };
}

/** The same prompt would be too long again, so these files are left like those that no part had room for. */
export function rememberOverflow(state: GateState, { work }: Plan, paths: string[]): GateState {
  const files = paths.map((path) => ({
    path,
    version: work.get(path)?.to ?? null,
    reason: "max-parts",
  }));
  return { ...state, unsent: [...state.unsent, ...files] };
}

export function rememberCommits(state: GateState, commits: string[]): GateState {
  return { ...state, settled_commits: [...new Set([...state.settled_commits, ...commits])] };
}

export function listUnsent({ coverage, work }: Plan): UnsentFile[] {
  return (coverage ?? []).flatMap(({ path, state, reason }) =>
    state === "skipped" || state === "unread"
      ? { path, version: work.get(path)?.to ?? null, reason }
      : [],
  );
}

/** The user is told of a secret file once, however often it changes. */
export function isKnownSecret(
  { path, reason }: Omit<UnsentFile, "version">,
  { unsent }: GateState,
): boolean {
  return reason === "secret" && unsent.some((file) => file.path === path && file.reason === reason);
}
