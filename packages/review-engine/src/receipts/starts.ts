import {
  type FileChange,
  type Version,
  versionOf,
} from "@codex-cc/git-snapshot/internal/snapshots";
import pLimit from "p-limit";
import type { TrackedFinding } from "../findings/fold.ts";
import { acceptorOfStamps, type Rules } from "../rules.ts";
import { type Suspension, toSteps } from "./blocking.ts";
import type { FileHistory } from "./gather.ts";
import type { PastReviews, Receipt } from "./receipt.ts";
import { type Route, startRoute, type Step } from "./route.ts";
import { findNearest, makePendingSteps } from "./search.ts";
import { type Fate, findApprovalStep, findFate, NO_APPROVAL } from "./taken-back.ts";
import { FileVersions } from "./versions.ts";

const FILES_AT_ONCE = 4;

/** Where one file's diff begins. Nothing of it needs a review if that is its `present` version. */
export interface FileStart extends Pick<Route, "version" | "receiptsFrom" | "hasReviewedLines"> {
  present: Version;
  /** The file without the work under review: the base, with others' changes. */
  origin: Version;
  /** The results of others' changes that `origin` lacks, because they conflict with the work. */
  unmerged: Version[];
  /** One receipt already leads from `receiptsFrom` to `version`. */
  hasWholeReceipt: boolean;
  isSuspended: boolean;
  /** More of it is sent because Git has pruned approved content. */
  isPruned?: boolean | undefined;
}

export interface StartsContext extends PastReviews {
  root: string;
  rules: Rules;
  known: TrackedFinding[];
  suspended: Map<string, Suspension>;
  signal: AbortSignal;
}

interface OpenFile extends Fate {
  path: string;
  versions: FileVersions;
  origin: Route;
  history: Step[];
  reviews: Step[];
}

/** Leaves out the files in which only others' changes differ from the base. */
export async function findStarts(
  files: FileHistory[],
  context: StartsContext,
): Promise<Map<string, FileStart>> {
  const limit = pLimit(FILES_AT_ONCE);
  const known = new Map(context.known.map((each) => [each.id, each]));
  const accepts = acceptorOfStamps(context.root, context.rules, context.signal);
  const opened = (await limit.map(files, (file) => openFile(file, known, accepts, context))).flat();

  // With no approved line left anywhere, nothing can depend on those that have gone.
  const lost = opened.some((each) => each.isKept)
    ? opened.filter((each) => each.beforeLoss ?? isLostUnseen(each))
    : [];
  const setAside = lost.length > 0 ? await context.session?.findSetAside() : undefined;
  const takenBack = new Set(lost.filter(({ path }) => !setAside?.has(path)));
  // A removal that cannot be shown any more is made up for by reviewing what stays without it.
  const resendsKept = [...takenBack].some(isLostUnseen);
  const starts = await limit.map(opened, async (file) => {
    const beforeLoss = takenBack.has(file) ? file.beforeLoss : undefined;
    const suspension = context.suspended.get(file.path);
    const isResent = resendsKept && file.isKept;
    const route = await chooseRoute({ ...file, beforeLoss }, isResent ? "suspended" : suspension);
    const isPruned = isResent || file.isPruned;
    return [file.path, toStart({ ...file, isPruned }, route, suspension)] as const;
  });
  return new Map(
    starts.filter(([, { version, present, origin }]) => version !== present || origin !== present),
  );
}

/** For a review of the whole change. */
export function startAtBase(changes: FileChange[]): Map<string, FileStart> {
  return new Map(
    changes.map(({ path, before, after }) => {
      const base = versionOf(before);
      const flags = { hasReviewedLines: false, hasWholeReceipt: false, isSuspended: false };
      const versions = { version: base, receiptsFrom: base, origin: base, unmerged: [] };
      return [path, { ...versions, ...flags, present: versionOf(after) }];
    }),
  );
}

async function openFile(
  { path, base, present, included, optional, approval: stored }: FileHistory,
  known: Map<string, TrackedFinding>,
  accepts: ReturnType<typeof acceptorOfStamps>,
  { root, receiptsOf, blockOn, session, signal }: StartsContext,
): Promise<OpenFile[]> {
  const versions = new FileVersions(root, path, present, signal);
  const approval = (await accepts(stored?.rules)) ? stored : undefined;
  const isAway = approval?.holder && (await session?.findSetAside())?.has(path);
  // One reading serves the merges below, which a file that has changed since its approval may need.
  if (approval && !isAway && approval.to !== present)
    await versions.load([base, ...[approval, ...included].flatMap(({ from, to }) => [from, to])]);
  const origin = await makePendingSteps(versions, startRoute(base, included));
  if (origin.version === present && origin.pending.length === 0 && (!approval || isAway)) return [];

  const accepted: Receipt[] = [];
  for (const receipt of receiptsOf(path)) if (await accepts(receipt.rules)) accepted.push(receipt);
  const receipts = toSteps(accepted, known, blockOn);
  const approved = findApprovalStep(approval, origin, receipts);
  const isHistory = ({ source }: Step) => source === "history";
  const reviews = [...receipts, ...optional.filter((step) => !isHistory(step))];
  return [
    {
      path,
      versions,
      origin,
      history: [...included, ...optional.filter(isHistory)],
      reviews: approved && !reviews.includes(approved) ? [...reviews, approved] : reviews,
      ...(approval && approved && !isAway
        ? await findFate(versions, origin, approved, approval.isThisSessions)
        : NO_APPROVAL),
    },
  ];
}

function isLostUnseen({ isPruned, origin, versions }: OpenFile): boolean {
  return Boolean(isPruned) && origin.version === versions.present;
}

async function chooseRoute(
  { versions, origin, history, reviews, beforeLoss }: OpenFile,
  suspension: Suspension | undefined,
): Promise<Route> {
  if (suspension !== "suspended") {
    const route = await findNearest(versions, beforeLoss ?? origin, [...history, ...reviews]);
    if (!suspension || route.version === versions.present) return route;
  }
  // The whole change is sent again. If that is nothing, the finding is about the removal itself.
  if (beforeLoss && origin.version === versions.present) return beforeLoss;
  return findNearest(versions, origin, history);
}

function toStart(
  { versions, origin, reviews, isPruned }: OpenFile,
  { version, receiptsFrom, hasReviewedLines }: Route,
  suspension: Suspension | undefined,
): FileStart {
  return {
    version,
    receiptsFrom,
    hasReviewedLines,
    present: versions.present,
    origin: origin.version,
    unmerged: origin.pending.map(({ to }) => to),
    hasWholeReceipt: reviews.some(
      ({ from, to, source }) => source === "receipt" && from === receiptsFrom && to === version,
    ),
    isSuspended: suspension !== undefined,
    isPruned,
  };
}
