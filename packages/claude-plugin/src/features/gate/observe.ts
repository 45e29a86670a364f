import { findRepository, type Snapshot } from "@codex-cc/git-snapshot";
import {
  type Bookmark,
  findBranch,
  type OwnWork,
  placeBookmark,
  readOwnWork,
} from "@codex-cc/git-snapshot/internal/history";
import { gatePolicy, type SessionWork, type Target } from "@codex-cc/review-engine";
import type { Config } from "../../config/resolve.ts";
import { findCheckout, followFindings } from "../findings/index.ts";
import { type Approvals, readApprovals } from "../receipts/index.ts";
import {
  type NamedTarget,
  type PreparedReview,
  prepareWithFindings,
  readTerms,
} from "../review/index.ts";
import { handOverOlderFindings, listOlderApprovals } from "./first-release.ts";
import type { GateState } from "./record.ts";
import { describeSessionWork } from "./session-work.ts";
import { findStart } from "./start.ts";
import type { SnapshotResult, Stop } from "./stop.ts";

export interface Observation {
  /** What a review would send. */
  prepared: PreparedReview;
  /** With the project's settings from before the session's work. */
  config: Config;
  /** `undefined` where there is no snapshot. */
  tracked: TrackedWork | undefined;
  /** The earlier state, with what finding the session's start changed in it. */
  state: GateState;
  /** What the user should hear, whatever the outcome. */
  notes: string[];
}

interface TrackedWork {
  snapshot: Snapshot;
  work: OwnWork;
  session: SessionWork;
  approvals: Approvals | undefined;
  bookmark: Bookmark;
}

/** Finds the session's work that no review has covered. It throws if Git cannot say. */
export async function observe(
  stop: Stop,
  snapshotResult: SnapshotResult,
  earlier: GateState,
): Promise<Observation> {
  const { home, workspace, signal } = stop;
  const { root } = workspace;
  const snapshot = snapshotResult?.kind === "tree" ? snapshotResult : undefined;
  const [history, followed, bookmark] = await Promise.all([
    snapshotResult && readHistory(stop, snapshot, earlier),
    describeCheckout(stop, snapshot).then((checkout) =>
      followFindings(stop, workspace, { checkout }),
    ),
    snapshot && placeBookmark(root, { signal }),
  ]);
  const state = handOverOlderFindings(history?.state ?? earlier, followed.findings);

  let target: Target = { kind: "folder", root };
  let tracked: TrackedWork | undefined;
  if (history && snapshot && bookmark) {
    const { work, start } = history;
    const approvals = readApprovals(home, root);
    const older = await listOlderApprovals(stop, state, start.commit, snapshot);
    const session = describeSessionWork(stop, state, { snapshot, work, approvals, older });
    tracked = { snapshot, work, session, approvals, bookmark };
    target = { kind: "snapshot", root, base: work.base, head: snapshot.tree };
  } else if (history) target = { kind: "working-tree", root, base: history.work.base };

  const { branch } = followed.checkout;
  const named: NamedTarget = { kind: "gate", branch, description: "Claude's work", target };
  const terms = await readTerms(named, stop);
  const prepared = await prepareWithFindings(named, gatePolicy(stop.lastMessage), terms, stop, {
    followed,
    past: tracked && { session: tracked.session },
  });
  const notes = [...explainNoSnapshot(snapshotResult), ...(history?.notes ?? [])];
  return { prepared, config: terms.config, tracked, state, notes };
}

async function describeCheckout({ workspace, signal }: Stop, snapshot: Snapshot | undefined) {
  if (!snapshot) return findCheckout(workspace, null, signal);
  const { root } = workspace;
  return {
    root,
    head: snapshot.head,
    tree: snapshot.tree,
    branch: await findBranch(root, { signal }),
  };
}

async function readHistory(stop: Stop, snapshot: Snapshot | undefined, earlier: GateState) {
  const { workspace, signal } = stop;
  const repository = snapshot ?? (await findRepository(workspace.root, { signal }));
  if (repository.kind === "unavailable") throw new Error(repository.message);
  const { head } = repository;
  const found = await findStart(stop, earlier, head);
  const idLength = snapshot?.tree.length ?? head?.length ?? 40;
  const work = await readOwnWork(workspace.root, found.start, { head, idLength }, { signal });
  return { ...found, work };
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
