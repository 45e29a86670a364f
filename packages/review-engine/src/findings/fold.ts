import { groupBy } from "../group.ts";
import type {
  Dismissed,
  FindingEvent,
  Fix,
  Happening,
  NewEvent,
  Reported,
  ReportedContent,
} from "./events.ts";

export type Status = "open" | "dismissed" | "resolved";

/**
 * Events with one step were decided side by side, as when the user dismisses a finding while a
 * review runs. The later kind in this list is applied last.
 */
const PRECEDENCE: Happening["kind"][] = [
  "renamed",
  "put-back",
  "resolved",
  "came-back",
  "reported",
  "dismissed",
  "reopened",
];

export const LINES_GONE: Fix = { changed: "own-files", score: -1 };

/** What a finding's events add up to. `change` is the one that opened it, and the rest is the latest. */
export interface TrackedFinding extends Omit<Reported, "kind" | "status" | "content"> {
  id: string;
  /** Whether a dismissal holds depends on the code, so `placeFinding` may give another status. */
  status: Status;
  /** It was resolved because its code had gone, and that may only have been set aside. */
  canComeBack: boolean;
  /** One for each review that has reported it. */
  reportedOn: ReportedContent[];
  /** The commits of the change that it was last reported on, if that was a review of commits. */
  commits: { base: string; head: string } | undefined;
  /** How it was last resolved. */
  fix?: Fix | undefined;
  withdrawalReason?: string | undefined;
  dismissal: Omit<Dismissed, "kind"> | null;
  /** The keys of the branches that it has been reported on since it was last opened. */
  branchKeys: (string | null)[];
  renames: { from: string; to: string }[];
  step: number;
  /** The status after each event, oldest first. */
  history: { at: string; report: string | null; status: Status }[];
}

export function foldEvents(events: FindingEvent[]): TrackedFinding[] {
  return [...groupBy(events, ({ id }) => id).values()].flatMap((own) => {
    let tracked: TrackedFinding | undefined;
    for (const event of own.toSorted(inOrder)) {
      const next = applyEvent(tracked, event);
      if (!next) continue;
      const { at, report, step } = event;
      const entry = event.kind === "renamed" ? [] : [{ at, report, status: next.status }];
      tracked = { ...next, step, history: [...next.history, ...entry] };
    }
    return tracked ?? [];
  });
}

export function nextEvent({ id, step }: TrackedFinding, happening: Happening): NewEvent {
  return { id, step: step + 1, ...happening };
}

/** The files whose reviews are offered the finding. */
export function filesOf({ finding, change }: Pick<Reported, "finding" | "change">): string[] {
  return [...new Set([finding.file, ...change.files.map(({ path }) => path)])];
}

/** It is about a secret file in a commit. No reviewer reported it, so none can repeat or close it. */
export function isCommittedSecret({ change }: Pick<Reported, "change">): boolean {
  return change.source === "history";
}

function inOrder(a: FindingEvent, b: FindingEvent): number {
  return a.step - b.step || PRECEDENCE.indexOf(a.kind) - PRECEDENCE.indexOf(b.kind);
}

function applyEvent(
  tracked: TrackedFinding | undefined,
  event: FindingEvent,
): TrackedFinding | undefined {
  if (event.kind === "reported") return applyReport(tracked, event);
  if (!tracked) return undefined;
  switch (event.kind) {
    case "dismissed": {
      // Each branch may have its own version of the lines, and the user has now settled them all.
      const earlier = tracked.dismissal ? tracked.dismissal.anchors : [];
      const anchors = earlier && event.anchors && [...earlier, ...event.anchors];
      const dismissal = { reason: event.reason || (tracked.dismissal?.reason ?? ""), anchors };
      return { ...tracked, status: "dismissed", canComeBack: false, dismissal };
    }
    case "renamed":
      return { ...tracked, renames: [...tracked.renames, { from: event.from, to: event.to }] };
    case "reopened":
      return { ...tracked, status: "open", canComeBack: false, dismissal: null };
    case "came-back":
      return { ...tracked, status: "open", canComeBack: false, branch: event.branch };
    case "resolved":
      return {
        ...tracked,
        status: "resolved",
        canComeBack: event.is_untraced,
        fix: event.fix,
        withdrawalReason: event.withdrawal_reason,
      };
    case "put-back":
      return {
        ...tracked,
        status: "resolved",
        canComeBack: true,
        fix: LINES_GONE,
        withdrawalReason: undefined,
      };
  }
}

function applyReport(
  tracked: TrackedFinding | undefined,
  event: FindingEvent & Reported,
): TrackedFinding {
  const { kind: _kind, at: _at, report: _report, step: _step, change, content, ...fields } = event;
  const { status, finding, branch } = fields;
  const reportedOn = [...(tracked?.reportedOn ?? []), content ?? deriveContent(event)];
  const branchKeys = [...(tracked?.status === "open" ? tracked.branchKeys : []), branch.key];
  const { source, base, head } = change;
  const commits = source === "commit" && base && head ? { base, head } : undefined;
  const reported = { ...fields, commits, reportedOn, branchKeys, canComeBack: false };
  if (!tracked) return { ...reported, change, dismissal: null, renames: [], step: 0, history: [] };
  // It keeps the words and lines that the user dismissed, so that repeats cannot widen a dismissal.
  if (status === "dismissed") return { ...tracked, status, branch, reportedOn, canComeBack: false };
  if (tracked.status === "resolved") return { ...tracked, ...reported, change };

  // Undoing a later change does not fix what an earlier one broke, so the first change stays.
  const known = new Set(tracked.change.files.map(({ path }) => path));
  const movedTo = change.files.filter(({ path }) => path === finding.file && !known.has(path));
  const files = [...tracked.change.files, ...movedTo];
  return { ...tracked, ...reported, change: { ...tracked.change, files } };
}

function deriveContent({ change: { source, head, files } }: Reported): ReportedContent {
  const tree = source === "commit" ? null : head;
  const versions = files.map(({ path, after }) => ({ path, version: after }));
  return { tree, files: versions };
}
