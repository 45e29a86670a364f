import { type Conclusion, coverCommittedParts } from "@codex-cc/review-engine";
import type { Severity } from "@codex-cc/review-schema";
import { tryWrite } from "../../state/write.ts";
import { listApprovedFiles, readReceipts, saveApprovals, saveReceipts } from "../receipts/index.ts";
import type { Observation } from "./observe.ts";
import type { Stop } from "./stop.ts";

const MAX_COMMITS = 10;

type Answer = Pick<Conclusion, "receipts" | "objections">;

/** Stores which files have passed, as the working tree has them and as the session's commits do. */
export async function savePassedWork(
  stop: Stop,
  observation: Observation,
  answer: Answer,
  blockOn: Severity,
): Promise<void> {
  const { home, session, workspace, signal } = stop;
  const { tracked, prepared } = observation;
  if (!tracked || signal.aborted) return;
  const { plan } = prepared;
  const earlier = tracked.approvals?.files ?? [];
  const files = listApprovedFiles(plan, answer, { earlier, session, blockOn });

  // Work that is only set aside is remembered, in case some of it is missing when it comes back.
  const gone = earlier.filter((each) => each.session === session && !plan.starts.has(each.path));
  const setAside = gone.length > 0 ? await tracked.session.findSetAside() : undefined;
  const away = gone.flatMap((each) => {
    const holder = setAside?.get(each.path);
    return holder ? { ...each, holder } : [];
  });
  saveApprovals(home, workspace.root, { bookmark: tracked.bookmark, files: [...files, ...away] });

  // Others' lines may be in the rest, and a receipt says that every line was reviewed.
  const reviewed = files.filter(({ path, from, to }) => {
    const start = plan.starts.get(path);
    return start?.present === to && start.origin === from && start.receiptsFrom === from;
  });
  const past = { receiptsOf: (path: string) => readReceipts(home, workspace, path).receipts };
  for (const commit of reviewed.length > 0 ? chooseCommits(observation, answer) : []) {
    const receipts = await coverCommittedParts(workspace.root, commit, reviewed, past, signal);
    tryWrite(() => saveReceipts(home, workspace, receipts, plan.policy.rules.stamp));
  }
}

/** `HEAD` if it or the review is new, and after a review a few of the other commits that it covered. */
function chooseCommits({ tracked, state }: Observation, { receipts }: Answer) {
  if (!tracked) return [];
  const { snapshot, work } = tracked;
  const isNew = (id: string) => !state.settled_commits?.includes(id);
  const hasReview = receipts.length > 0;
  return work.ownUnderHead
    .filter((id) => (id === snapshot.head ? hasReview || isNew(id) : hasReview && isNew(id)))
    .slice(0, MAX_COMMITS)
    .map((id) => ({ id, base: id === snapshot.head ? null : work.graph.findBase(id) }));
}
