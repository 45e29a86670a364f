import { type Conclusion, coverCommittedParts } from "@codex-cc/review-engine";
import type { Severity } from "@codex-cc/review-schema";
import { tryWrite } from "../../state/write.ts";
import { listApprovedFiles, readReceipts, saveApprovals, saveReceipts } from "../receipts/index.ts";
import type { Observation } from "./observe.ts";
import type { Stop } from "./stop.ts";

const MAX_COMMITS = 5;

/** Stores which files have passed, as the working tree has them and as the session's new commits do. */
export async function savePassedWork(
  { home, session, workspace, signal }: Stop,
  { tracked, prepared: { plan }, state }: Observation,
  answer: Pick<Conclusion, "receipts" | "objections">,
  blockOn: Severity,
): Promise<void> {
  if (!tracked || signal.aborted) return;
  const { root } = workspace;
  const { approvals, bookmark, snapshot, work } = tracked;
  const files = listApprovedFiles(plan, answer, {
    earlier: approvals?.files ?? [],
    session,
    blockOn,
  });
  saveApprovals(home, root, { bookmark, files });

  // Others' lines may be in the rest, and a receipt says that every line was reviewed.
  const reviewed = files.filter(({ path, from, to }) => {
    const start = plan.starts.get(path);
    return start?.present === to && start.origin === from && start.receiptsFrom === from;
  });
  const isNew = (id: string) =>
    work.ownUnderHead.includes(id) && !state.settled_commits?.includes(id);
  const branchTips = work.moves.flatMap(
    ({ action, from }) => (action === "checkout" && from) || [],
  );
  const commits = [...new Set([snapshot.head ?? [], branchTips].flat())].filter(isNew);
  const past = { receiptsOf: (path: string) => readReceipts(home, workspace, path).receipts };
  for (const id of reviewed.length > 0 ? commits.slice(0, MAX_COMMITS) : []) {
    const base = id === snapshot.head ? undefined : (work.graph.findBase(id) ?? undefined);
    const receipts = await coverCommittedParts(root, { id, base }, reviewed, past, signal);
    tryWrite(() => saveReceipts(home, workspace, receipts));
  }
}
