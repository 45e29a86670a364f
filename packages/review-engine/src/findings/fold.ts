import { groupBy } from "../group.ts";
import type { Dismissed, FindingEvent, Happening, NewEvent, Reported } from "./events.ts";

export type Status = "open" | "dismissed" | "resolved";

/**
 * Events with one step were decided side by side, as when the user dismisses a finding while a
 * review runs. The later kind in this list has the last word.
 */
const PRECEDENCE: Happening["kind"][] = [
  "put-back",
  "resolved",
  "came-back",
  "reported",
  "dismissed",
  "reopened",
];

/** What a finding's events add up to. `change` is the one that opened it, and the rest is the latest. */
export interface TrackedFinding extends Omit<Reported, "kind" | "status"> {
  id: string;
  /** Whether a dismissal holds depends on the code, so `placeFinding` has the last word. */
  status: Status;
  /** It was resolved because its code had gone, and that may only have been set aside. */
  canComeBack: boolean;
  /** It was last resolved by a change to its lines, and not by a second look at them. */
  wasEditedAway?: boolean | undefined;
  dismissal: Omit<Dismissed, "kind"> | null;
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
      tracked = { ...next, step, history: [...next.history, { at, report, status: next.status }] };
    }
    return tracked ?? [];
  });
}

export function nextEvent({ id, step }: TrackedFinding, happening: Happening): NewEvent {
  return { id, step: step + 1, ...happening };
}

/** The files whose reviews are offered the finding. */
export function filesOf({ finding, change }: TrackedFinding): string[] {
  return [...new Set([finding.file, ...change.files.map(({ path }) => path)])];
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
    case "reopened":
      return { ...tracked, status: "open", canComeBack: false, dismissal: null };
    case "came-back":
      return { ...tracked, status: "open", canComeBack: false, branch: event.branch };
    case "resolved":
      return {
        ...tracked,
        status: "resolved",
        canComeBack: event.is_untraced,
        wasEditedAway: event.is_edited,
      };
    case "put-back":
      return { ...tracked, status: "resolved", canComeBack: true, wasEditedAway: true };
  }
}

function applyReport(
  tracked: TrackedFinding | undefined,
  event: FindingEvent & Reported,
): TrackedFinding {
  const { kind: _kind, at: _at, report: _report, step: _step, change, ...fields } = event;
  const { status, finding, branch } = fields;
  const reported = { ...fields, canComeBack: false };
  if (!tracked) return { ...reported, change, dismissal: null, step: 0, history: [] };
  // It keeps the words and lines that the user dismissed, so that repeats cannot widen a dismissal.
  if (status === "dismissed") return { ...tracked, status, branch, canComeBack: false };
  if (tracked.status === "resolved") return { ...tracked, ...reported, change };

  // Undoing a later change does not fix what an earlier one broke, so the first change stays.
  const known = new Set(tracked.change.files.map(({ path }) => path));
  const movedTo = change.files.filter(({ path }) => path === finding.file && !known.has(path));
  const files = [...tracked.change.files, ...movedTo];
  return { ...tracked, ...reported, change: { ...tracked.change, files } };
}
