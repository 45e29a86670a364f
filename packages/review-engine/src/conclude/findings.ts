import {
  fingerprintFindings,
  type ReportFinding,
  type Severity,
  severities,
  sortFindings,
} from "@codex-cc/review-schema";
import { overlap } from "../findings/anchor.ts";
import type { NewEvent, Reported, ReportedChange } from "../findings/events.ts";
import { filesOf, nextEvent, type TrackedFinding } from "../findings/fold.ts";
import { takeFindingId } from "../findings/id.ts";
import type { PlacedFinding } from "../findings/place.ts";
import type { MatchedClaim } from "../findings/repeats.ts";
import type { Plan } from "../plan/plan.ts";
import type { Judgement } from "../run/judge.ts";
import { toExcerpt } from "../text.ts";

/** An open, grounded finding that came with `needs-attention`. */
export interface Objection {
  id: string;
  objection: Severity;
  files: string[];
}

export interface SettledFindings {
  /** Those of the answers, and the open ones of files that receipts cover. */
  findings: ReportFinding[];
  objections: Objection[];
  stillOpen: string[];
  resolved: string[];
  events: NewEvent[];
}

/** A claim, with the files and the verdict of the part that made it. */
type PartClaim = MatchedClaim & { partFiles: string[]; needsAttention: boolean };

/** Gives each finding its id, and decides what became of the earlier ones. */
export function settleFindings(plan: Plan, judgements: Judgement[]): SettledFindings {
  const { known, placed } = plan.earlier;
  const taken = new Set(known.map(({ id }) => id));
  const reported = mergeClaims(plan, judgements).map((claim, at) => {
    const { repeats } = claim;
    const happening = toReported(claim, plan);
    const event = repeats
      ? nextEvent(repeats, happening)
      : { id: takeFindingId(`${plan.nonce} ${at}`, taken), step: 1, ...happening };
    return { claim, event, happening };
  });

  const repeated = new Set(reported.flatMap(({ claim }) => claim.repeats ?? []));
  const open = placed.filter(({ status }) => status === "open");
  const resolved = open.filter(
    ({ tracked }) => !repeated.has(tracked) && isResolved(tracked, plan, judgements),
  );
  const leftOpen = open.filter((each) => !resolved.includes(each)).map(({ tracked }) => tracked);
  const repeatedOpen = reported.flatMap(({ claim: { repeats, status } }) =>
    repeats && repeats.status !== "resolved" && status === "open" ? repeats : [],
  );
  const findings = reported.map(({ claim: { finding, status, repeats }, event: { id } }) => ({
    id,
    status,
    ...finding,
    ...(status === "dismissed" && { dismissal_reason: repeats?.dismissal?.reason ?? "" }),
  }));
  const carried = findInCoveredFiles(open, plan).filter(({ tracked }) => !repeated.has(tracked));
  return {
    findings: fingerprintFindings(sortFindings([...findings, ...carried.map(atPresentLines)])),
    objections: reported.flatMap(({ claim, event: { id }, happening: { objection, change } }) =>
      objection && claim.status === "open"
        ? { id, objection, files: [claim.finding.file, ...change.files.map(({ path }) => path)] }
        : [],
    ),
    stillOpen: [...new Set([...repeatedOpen, ...leftOpen])].map(({ id }) => id),
    resolved: resolved.map(({ tracked }) => tracked.id),
    events: [...reported.map(({ event }) => event), ...resolved.map(toResolved)],
  };
}

/** The findings that no part was asked about, because receipts cover their files. */
function findInCoveredFiles(open: PlacedFinding[], { coverage, sent }: Plan): PlacedFinding[] {
  const covered = new Set(
    coverage?.flatMap(({ path, state }) => (state === "earlier" ? path : [])),
  );
  return open.filter(({ tracked }) => {
    const files = filesOf(tracked);
    return files.some((path) => covered.has(path)) && !files.some((path) => sent.has(path));
  });
}

function atPresentLines({
  tracked,
  range,
  text,
}: PlacedFinding): Omit<ReportFinding, "fingerprint"> {
  const lines = range && { line_start: range.start, line_end: range.end, excerpt: toExcerpt(text) };
  return { id: tracked.id, status: "open", ...tracked.finding, ...lines };
}

function toResolved({ tracked, hasLines, rangeBefore }: PlacedFinding): NewEvent {
  const is_edited = tracked.anchor !== null && !hasLines;
  return nextEvent(tracked, {
    kind: "resolved",
    is_edited,
    is_untraced: is_edited && !rangeBefore,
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
  return judgements.flatMap(({ claims, verdict }, at) => {
    const unseen = claims.filter((claim) => !isSeen(claim));
    for (const claim of unseen) {
      seenKeys.add(keyOf(claim));
      if (claim.repeats) seenRepeats.add(claim.repeats);
    }
    const part = {
      partFiles: parts[at]?.files ?? [],
      needsAttention: verdict === "needs-attention",
    };
    return unseen.map((claim) => ({ ...claim, ...part }));
  });
}

function toReported(claim: PartClaim, plan: Plan): Reported {
  const { finding, status, anchor, scoreBefore } = claim;
  return {
    kind: "reported",
    finding,
    status,
    objection: objectionOf(claim, plan),
    branch: plan.earlier.scene.branch,
    anchor,
    score_before: scoreBefore,
    change: changeOf(claim, plan),
  };
}

/** A review that is not binding cannot weaken an earlier objection, or Claude could ask for one that does. */
function objectionOf(
  { finding, needsAttention, repeats }: PartClaim,
  { policy, target }: Plan,
): Severity | null {
  // What is wrong with a plan is no reason to hold back the code.
  const isOfCode = target.kind !== "proposal";
  const own = isOfCode && needsAttention && finding.grounded ? finding.severity : null;
  const earlier = policy.isBinding || repeats?.status === "resolved" ? null : repeats?.objection;
  return severities.find((each) => each === own || each === earlier) ?? null;
}

function changeOf(
  { finding, anchor, partFiles }: PartClaim,
  { target, sent, starts }: Plan,
): ReportedChange {
  const cited = { start: finding.line_start, end: finding.line_end };
  const hunks = sent.get(finding.file)?.after;
  const isInChange = hunks && (!anchor || hunks.some((hunk) => overlap(hunk, cited)));
  const paths = new Set([finding.file, ...(isInChange ? [] : partFiles)]);
  const { kind } = target;
  return {
    ...((kind === "index" || kind === "commit" || kind === "proposal") && { source: kind }),
    base: "base" in target ? target.base : null,
    head: "head" in target ? target.head : null,
    files: [...paths].flatMap((path) => {
      const start = sent.has(path) && starts.get(path);
      return start ? { path, before: start.version, after: start.present } : [];
    }),
  };
}

/** Every part that has one of its files must have been offered it, and have listed all its objections. */
function isResolved(finding: TrackedFinding, plan: Plan, judgements: Judgement[]): boolean {
  if (!plan.resolvable.has(finding.id)) return false;
  const files = new Set(filesOf(finding));
  return plan.parts.every(
    ({ files: own, offers }, at) =>
      !own.some((path) => files.has(path)) ||
      (offers.some(({ tracked }) => tracked === finding) && namesItsObjections(judgements[at])),
  );
}

function namesItsObjections(judgement: Judgement | undefined): boolean {
  if (judgement?.verdict !== "needs-attention") return judgement?.verdict === "approve";
  return judgement.claims.some(({ finding }) => finding.grounded);
}
