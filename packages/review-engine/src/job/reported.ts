// Turns what a review claims into events.
import { severities, type Severity } from "@codex-cc/review-schema";
import { overlap } from "../findings/anchor.ts";
import type { NewEvent, Reported, ReportedChange, ReportedContent } from "../findings/events.ts";
import { filesOf, type TrackedFinding } from "../findings/fold.ts";
import { takeFindingId } from "../findings/id.ts";
import type { MatchedClaim } from "../findings/repeats.ts";
import { hasChangedSinceReported } from "../findings/resolve.ts";
import { canObject, type Judgement } from "./judge.ts";
import type { Plan } from "./plan.ts";

/** A claim, with the files and the verdict of the part that made it. */
type PartClaim = MatchedClaim &
  Pick<Judgement, "content"> & { partFiles: string[]; needsAttention: boolean; isByCode?: true };

export interface ReportedFinding {
  event: NewEvent & Reported;
  repeats: TrackedFinding | undefined;
}

/** Gives each claim the id of the finding that it repeats, or a new one. */
export function reportClaims(plan: Plan, judgements: Judgement[]): ReportedFinding[] {
  const taken = new Set(plan.earlier.known.map(({ id }) => id));
  const byCode = plan.committedSecrets.map((each) => ({
    ...each,
    partFiles: [],
    needsAttention: true,
    isByCode: true as const,
  }));
  return [...byCode, ...mergeClaims(plan, judgements)].map((claim, at) => {
    const { repeats } = claim;
    const id = repeats?.id ?? takeFindingId(`${plan.nonce} ${at}`, taken);
    return { repeats, event: { id, step: (repeats?.step ?? 0) + 1, ...toReported(claim, plan) } };
  });
}

/** Two parts can report one problem, as in a caller that both of them break. */
function mergeClaims({ parts }: Plan, judgements: Judgement[]): PartClaim[] {
  const keyOf = ({ finding: { severity, title, file, line_start, line_end } }: MatchedClaim) =>
    JSON.stringify([severity, title, file, line_start, line_end]);
  const [seenKeys, seenRepeats] = [new Set<string>(), new Set<TrackedFinding>()];
  // A repeat is dropped only for another repeat, or its finding would count as not repeated.
  const isSeen = (claim: MatchedClaim) =>
    claim.repeats ? seenRepeats.has(claim.repeats) : seenKeys.has(keyOf(claim));
  return judgements.flatMap(({ claims, verdict, content }, at) => {
    const unseen = claims.filter((claim) => !isSeen(claim));
    for (const claim of unseen) {
      seenKeys.add(keyOf(claim));
      if (claim.repeats) seenRepeats.add(claim.repeats);
    }
    const part = {
      partFiles: parts[at]?.files ?? [],
      needsAttention: verdict === "needs-attention",
      content,
    };
    return unseen.map((claim) => ({ ...claim, ...part }));
  });
}

function toReported(claim: PartClaim, plan: Plan): Reported {
  const { finding, status, anchor, scoreBefore, needsAttention } = claim;
  // What is wrong with a plan is no reason to hold back the code.
  const objects = plan.target.kind !== "proposal" && needsAttention && canObject(finding);
  const floor = findFloor(claim, plan);
  const change = changeOf(claim, plan);
  return {
    kind: "reported",
    finding: {
      ...finding,
      severity: worseOf(finding.severity, floor?.finding.severity) ?? finding.severity,
    },
    status,
    objection: worseOf(objects ? finding.severity : null, floor?.objection),
    branch: plan.earlier.branchCode.branch,
    anchor,
    score_before: scoreBefore,
    change,
    content: narrowContent(claim, change),
  };
}

/**
 * The earlier finding, if this repeat may not rate it lower. Only a binding review of changed code
 * may, or asking again would do as well as a fix.
 */
function findFloor(
  { repeats }: PartClaim,
  { target, policy, earlier }: Plan,
): TrackedFinding | undefined {
  const placed = earlier.placed.find(({ tracked }) => tracked === repeats);
  const isOpen = (placed ?? repeats)?.status === "open";
  const isChanged =
    placed && "head" in target
      ? hasChangedSinceReported(placed, { target, policy }, earlier)
      : !placed?.isUnchanged;
  return isOpen && !(policy.isBinding && isChanged) ? repeats : undefined;
}

function worseOf(...ratings: (Severity | null | undefined)[]): Severity | null {
  return severities.find((each) => ratings.includes(each)) ?? null;
}

function changeOf(
  { finding, anchor, partFiles, isByCode }: PartClaim,
  { target, sent, work }: Plan,
): ReportedChange {
  const base = "base" in target ? target.base : null;
  if (isByCode) return { source: "history", base, head: null, files: [] };
  const cited = { start: finding.line_start, end: finding.line_end };
  const hunks = sent.get(finding.file)?.after;
  const isInChange = hunks && (!anchor || hunks.some((hunk) => overlap(hunk, cited)));
  const paths = new Set([finding.file, ...(isInChange ? [] : partFiles)]);
  const { kind } = target;
  return {
    ...((kind === "index" || kind === "commit" || kind === "proposal") && { source: kind }),
    base,
    head: "head" in target ? target.head : null,
    files: [...paths].flatMap((path) => {
      const diff = sent.has(path) && work.get(path)?.diffs[0];
      if (!diff) return [];
      // A rename alone is put back when its new path has gone again.
      const { renamed_from, from, to } = diff;
      return { path, renamed_from, before: from === to ? null : from, after: to };
    }),
  };
}

/** Keeps the versions of the finding's own files, and not those of its whole part. */
function narrowContent(
  { finding, repeats, content }: PartClaim,
  change: ReportedChange,
): ReportedContent | undefined {
  const own = [...filesOf({ finding, change }), ...(repeats ? filesOf(repeats) : [])];
  const narrow = <Of extends Pick<ReportedContent, "files">>(whole: Of) => ({
    ...whole,
    files: whole.files.filter(({ path }) => own.includes(path)),
  });
  return content && { ...narrow(content), checkout: content.checkout && narrow(content.checkout) };
}
