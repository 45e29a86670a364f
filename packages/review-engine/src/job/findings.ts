import {
  fingerprintFindings,
  type ReportFinding,
  type Severity,
  sortFindings,
} from "@codex-cc/review-schema";
import type { Withdrawal } from "@codex-cc/review-schema/internal";
import type { Fix, NewEvent, Resolved } from "../findings/events.ts";
import { filesOf, nextEvent } from "../findings/fold.ts";
import { type PlacedFinding, wasReportedOn } from "../findings/place.ts";
import { hasChangedSinceReported } from "../findings/resolve.ts";
import { toExcerpt } from "../text.ts";
import type { Judgement } from "./judge.ts";
import type { Plan } from "./plan.ts";
import { reportClaims } from "./reported.ts";

/** An open, grounded finding that came with `needs-attention`. */
export interface Objection {
  id: string;
  objection: Severity;
  /** The one that it cites comes first. */
  files: string[];
}

export interface SettledFindings {
  /** Those of the answers, those that count although they were left out, and the open ones of files that receipts cover. */
  findings: ReportFinding[];
  objections: Objection[];
  stillOpen: string[];
  /** The open ones that count although they were left out. */
  upheld: string[];
  resolved: string[];
  withdrawn: Withdrawal[];
  events: NewEvent[];
}

/** Gives each finding its id, and decides what became of the earlier ones. */
export function settleFindings(plan: Plan, judgements: Judgement[]): SettledFindings {
  const reported = reportClaims(plan, judgements);
  const repeated = new Set(reported.map(({ repeats }) => repeats));
  const open = plan.earlier.placed.filter(({ status }) => status === "open");
  const unrepeated = open.filter(({ tracked }) => !repeated.has(tracked));
  const closed = unrepeated.flatMap((placed) => {
    const happening = resolveUnrepeated(placed, plan, judgements);
    return happening ? { placed, id: placed.tracked.id, happening } : [];
  });
  const leftOpen = unrepeated.filter((each) => !closed.some(({ placed }) => placed === each));
  const hasVerdict = judgements.some(({ verdict }) => verdict && verdict !== "not-reviewed");
  const upheld = leftOpen.filter((each) => hasVerdict && countsUnrepeated(each, plan));

  const findings = reported.map(({ event: { id, status, finding }, repeats }) => ({
    id,
    status,
    ...finding,
    ...(status === "dismissed" && { dismissal_reason: repeats?.dismissal?.reason ?? "" }),
  }));
  const carried = [...upheld, ...findInCoveredFiles(leftOpen, plan)].map(atPresentLines);
  const reportedOpen = reported.filter(({ event }) => event.status === "open");
  const repeatedOpen = reportedOpen.flatMap(({ repeats }) =>
    repeats && (repeats.status !== "resolved" || open.some(({ tracked }) => tracked === repeats))
      ? repeats.id
      : [],
  );
  const counted = [
    ...reportedOpen.map(({ event }) => event),
    ...upheld.map(({ tracked }) => tracked),
  ];
  return {
    findings: fingerprintFindings(sortFindings([...findings, ...carried])),
    objections: counted.flatMap(({ id, objection, ...rest }) =>
      objection ? { id, objection, files: filesOf(rest) } : [],
    ),
    stillOpen: [...repeatedOpen, ...leftOpen.map(({ tracked }) => tracked.id)],
    upheld: upheld.map(({ tracked }) => tracked.id),
    resolved: closed.map(({ id }) => id),
    withdrawn: closed.flatMap(({ id, happening: { withdrawal_reason: reason } }) =>
      reason ? { id, reason } : [],
    ),
    events: [
      ...reported.map(({ event }) => event),
      ...closed.map(({ placed, happening }) => nextEvent(placed.tracked, happening)),
    ],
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
  const excerpt = text.length > 0 ? toExcerpt(text) : null;
  const lines = range && { line_start: range.start, line_end: range.end, excerpt };
  return { id: tracked.id, status: "open", ...tracked.finding, ...lines };
}

/** Returns what closes it, if anything does. */
function resolveUnrepeated(
  placed: PlacedFinding,
  plan: Plan,
  judgements: Judgement[],
): Resolved | undefined {
  const { tracked, hasLines, rangeBefore } = placed;
  const files = filesOf(tracked);
  const isOffered = (at: number) => plan.parts[at]?.offers.some((each) => each.tracked === tracked);
  // Every part that has one of its files must have been offered it, and have listed all its objections.
  const isAnswered = plan.parts.every(
    (part, at) =>
      !part.files.some((path) => files.includes(path)) ||
      (isOffered(at) && namesItsObjections(judgements[at])),
  );
  const withdrawal = judgements
    .flatMap(({ withdrawn = [] }, at) => (isOffered(at) ? withdrawn : []))
    .find(({ id, reason }) => id === tracked.id && plan.withdrawable.has(id) && reason.trim());
  if (!isAnswered || !(withdrawal ?? plan.resolvable.has(tracked.id))) return undefined;
  return {
    kind: "resolved",
    is_untraced: tracked.anchor !== null && !hasLines && !rangeBefore,
    fix: describeFix(placed, plan),
    withdrawal_reason: withdrawal?.reason.trim(),
  };
}

function namesItsObjections(judgement: Judgement | undefined): boolean {
  if (judgement?.verdict !== "needs-attention") return judgement?.verdict === "approve";
  return judgement.claims.some(({ finding }) => finding.grounded);
}

function describeFix({ tracked, score, isUnchanged }: PlacedFinding, { earlier }: Plan): Fix {
  if (!isUnchanged) return { changed: "own-files", score };
  return { changed: wasReportedOn(tracked, earlier.branchCode.tree) ? null : "other-files", score };
}

/** Whether one that stays open is about the code that was sent, and so counts as if it had been repeated. */
function countsUnrepeated(placed: PlacedFinding, plan: Plan): boolean {
  const { target, sent, earlier } = plan;
  const { tracked, hasLines, rangeBefore } = placed;
  const { source, head, files } = tracked.change;
  if (target.kind === "proposal" || source === "proposal") return false;
  if (!("head" in target)) return head === null && hasLines;
  if (!filesOf(tracked).some((path) => sent.has(path))) return false;
  if (hasLines && !rangeBefore) return true;
  // Otherwise it may be about older code, which this change only comes near.
  return files.length > 0 && !hasChangedSinceReported(placed, { ...plan, target }, earlier);
}
