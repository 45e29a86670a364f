import {
  fingerprintFindings,
  type ReportFinding,
  type Severity,
  sortFindings,
} from "@codex-cc/review-schema";
import type { Withdrawal } from "@codex-cc/review-schema/internal";
import type { NewEvent } from "../findings/events.ts";
import { filesOf, nextEvent } from "../findings/fold.ts";
import type { PlacedFinding } from "../findings/place.ts";
import { toExcerpt } from "../text.ts";
import type { Judgement } from "./judge.ts";
import type { Plan } from "./plan.ts";
import { reportClaims } from "./reported.ts";
import { countsUnrepeated, resolveUnrepeated } from "./unrepeated.ts";

/** An open, grounded finding that came with `needs-attention`. */
export interface Objection {
  id: string;
  objection: Severity;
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
