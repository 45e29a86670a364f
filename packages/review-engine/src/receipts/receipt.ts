import type { Holder, Range } from "@codex-cc/git-snapshot/internal/history";
import type { Version, VersionChange } from "@codex-cc/git-snapshot/internal/snapshots";
import type { Severity } from "@codex-cc/review-schema";
import type { RulesStamp } from "../rules.ts";

/** Says that one file's change, from one version to another, was sent to a binding review and answered. */
export interface Receipt extends VersionChange {
  /** The findings that the review held against the file. */
  findings: string[];
  rules?: RulesStamp | undefined;
}

/** A file's whole change as it last passed in this working tree. */
export interface Approval extends VersionChange {
  /** Another session may have trusted commits that this one wrote, so its approvals count only as receipts. */
  isThisSessions: boolean;
  /** The `unmerged` of the file's start at the time. */
  unmerged?: Version[] | undefined;
  /** Where it was set aside at an earlier stop. */
  holder?: Holder | undefined;
  /** Set if a review other than the gate's passed it, which may have gone by other rules. */
  rules?: RulesStamp | undefined;
}

/** What a review may leave out, because it has been reviewed before. */
export interface PastReviews {
  /** Oldest first. */
  receiptsOf(this: void, path: string): Receipt[];
  /** An open finding that objected at this severity, or a higher one, suspends its files' receipts. */
  blockOn: Severity;
  session?: SessionWork;
}

/** What the gate knows besides, so that it sends only what one session did. */
export interface SessionWork {
  /** Its own commits under the reviewed one. */
  commits: string[];
  /** Others' changes that the work builds on, oldest first. */
  included: Range[];
  /** Others' changes that it may have brought along. */
  visited: Range[];
  /** Those of them that a reset took off `HEAD`. */
  reset: Range[];
  headTree: string;
  /** Others' commits that `HEAD` has been at. A submodule that was not updated is as one of them has it. */
  visitedCommits: string[];
  approvals: Approval[];
  /** What the first release's gate approved in this session. It left no receipts. */
  olderApprovals: VersionChange[];
  /** The files whose approved work is in a stash, or away with its branch. */
  findSetAside(this: void): Promise<Map<string, Holder>>;
  /** Blocking findings whose files are sent again only if they change. */
  waived: Set<string>;
  /** Files that did not fit at these versions, and are not tried again. */
  withheld: Map<string, Version>;
}

/** For commits that no session is watched for: only the others' changes under `head` are known. */
export function commitsOnTopOf(
  { commits, included }: Pick<SessionWork, "commits" | "included">,
  head: string,
): SessionWork {
  return {
    commits,
    included,
    visited: [],
    reset: [],
    headTree: head,
    visitedCommits: [],
    approvals: [],
    olderApprovals: [],
    findSetAside: () => Promise.resolve(new Map()),
    waived: new Set(),
    withheld: new Map(),
  };
}
