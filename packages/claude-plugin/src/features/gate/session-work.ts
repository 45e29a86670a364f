import type { Snapshot } from "@codex-cc/git-snapshot";
import { findSetAside, type OwnWork } from "@codex-cc/git-snapshot/internal/history";
import type { VersionChange } from "@codex-cc/git-snapshot/internal/snapshots";
import type { SessionWork } from "@codex-cc/review-engine";
import type { Approvals } from "../receipts/index.ts";
import type { GateState } from "./record.ts";
import type { Stop } from "./stop.ts";

interface Sources {
  snapshot: Snapshot;
  work: OwnWork;
  approvals: Approvals | undefined;
  /** What the first release approved in this session. */
  older: VersionChange[];
}

/** Puts what the gate has read and stored into the form that the review engine takes. */
export function describeSessionWork(
  { session, workspace, signal }: Stop,
  { handed_over = [], unrepeated = [], unsent = [] }: GateState,
  { snapshot, work, approvals, older }: Sources,
): SessionWork {
  const bookmark = approvals?.bookmark ?? { reflog: null, stashes: [] };
  const files = approvals?.files ?? older.map((each) => ({ ...each, session }));
  const earlier = approvals?.files.flatMap(({ holder }) => holder ?? []) ?? [];
  let setAside: ReturnType<typeof findSetAside> | undefined;
  return {
    commits: work.ownUnderHead,
    included: work.included,
    visited: work.visited,
    reset: work.reset,
    headTree: snapshot.headTree,
    visitedCommits: [...work.visitedCommits, work.base],
    approvals: files.map((each) => ({ ...each, isThisSessions: each.session === session })),
    olderApprovals: older,
    findSetAside: () =>
      (setAside ??= findSetAside(
        workspace.root,
        { head: snapshot.head, bookmark, earlier },
        { signal },
      )),
    waived: new Set([...handed_over, ...unrepeated]),
    withheld: new Map(
      unsent.flatMap(({ path, version, reason }) =>
        reason === "max-parts" ? [[path, version]] : [],
      ),
    ),
  };
}
