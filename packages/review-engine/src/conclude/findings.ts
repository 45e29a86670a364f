import { fingerprintFindings, type ReportFinding, sortFindings } from "@codex-cc/review-schema";
import { overlap } from "../findings/anchor.ts";
import type { NewEvent, Reported, ReportedChange } from "../findings/events.ts";
import { filesOf, nextEvent, type TrackedFinding } from "../findings/fold.ts";
import { takeFindingId } from "../findings/id.ts";
import type { PlacedFinding } from "../findings/place.ts";
import type { MatchedClaim } from "../findings/repeats.ts";
import type { Plan } from "../plan/plan.ts";
import type { Judgement } from "../run/judge.ts";
import type { Target } from "../target.ts";

export interface SettledFindings {
  findings: ReportFinding[];
  stillOpen: string[];
  resolved: string[];
  events: NewEvent[];
}

/** A claim, with the files of the part that made it. */
type PartClaim = MatchedClaim & { partFiles: string[] };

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
    return { claim, event };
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
  return {
    findings: fingerprintFindings(sortFindings(findings)),
    stillOpen: [...new Set([...repeatedOpen, ...leftOpen])].map(({ id }) => id),
    resolved: resolved.map(({ tracked }) => tracked.id),
    events: [...reported.map(({ event }) => event), ...resolved.map(toResolved)],
  };
}

function toResolved({ tracked, hasLines, rangeBefore }: PlacedFinding): NewEvent {
  const is_untraced = tracked.anchor !== null && !hasLines && !rangeBefore;
  return nextEvent(tracked, { kind: "resolved", is_untraced });
}

/** Two parts can report one problem, as in a caller that both of them break. */
function mergeClaims({ parts }: Plan, judgements: Judgement[]): PartClaim[] {
  const keyOf = ({ finding: { severity, title, file, line_start, line_end } }: MatchedClaim) =>
    JSON.stringify([severity, title, file, line_start, line_end]);
  const [seenKeys, seenRepeats] = [new Set<string>(), new Set<TrackedFinding>()];
  // A repeat is dropped only for another repeat, or its finding would count as not repeated.
  const isSeen = (claim: MatchedClaim) =>
    claim.repeats ? seenRepeats.has(claim.repeats) : seenKeys.has(keyOf(claim));
  return judgements.flatMap(({ claims }, at) => {
    const unseen = claims.filter((claim) => !isSeen(claim));
    for (const claim of unseen) {
      seenKeys.add(keyOf(claim));
      if (claim.repeats) seenRepeats.add(claim.repeats);
    }
    return unseen.map((claim) => ({ ...claim, partFiles: parts[at]?.files ?? [] }));
  });
}

function toReported(claim: PartClaim, plan: Plan): Reported {
  const { finding, status, anchor, scoreBefore } = claim;
  return {
    kind: "reported",
    finding,
    status,
    branch: plan.earlier.scene.branch,
    anchor,
    score_before: scoreBefore,
    change: changeOf(claim, plan),
  };
}

function changeOf(
  { finding, anchor, partFiles }: PartClaim,
  { target, sent }: Plan,
): ReportedChange {
  const cited = { start: finding.line_start, end: finding.line_end };
  const hunks = sent.get(finding.file)?.shown.after;
  const isInChange = hunks && (!anchor || hunks.some((hunk) => overlap(hunk, cited)));
  const paths = new Set([finding.file, ...(isInChange ? [] : partFiles)]);
  return {
    base: findStartCommit(target),
    head: "head" in target ? target.head : null,
    files: [...paths].flatMap((path) => {
      const file = sent.get(path);
      return file ? { path, before: file.before, after: file.after } : [];
    }),
  };
}

/** The gate's base may be a snapshot, which no later review could be said to start before. */
function findStartCommit(target: Target): string | null {
  if ("head" in target) return target.rulesCommit ?? target.base;
  return target.kind === "folder" ? null : target.base;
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
