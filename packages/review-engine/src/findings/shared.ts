// A finding outside the state folder: in a shared dismissal, or in the line that CI prints to dismiss it.
import { isSecretName } from "@codex-cc/git-snapshot/internal/snapshots";
import type { Severity } from "@codex-cc/review-schema";
import { maskTyped } from "../request/mask-typed.ts";
import { oneLine } from "../text.ts";
import type { Anchor } from "./anchor.ts";
import { COMMITTED_SECRET } from "./committed-secrets.ts";
import type { FindingEvent, NewEvent, Reported } from "./events.ts";
import { filesOf, isCommittedSecret, type TrackedFinding } from "./fold.ts";
import { titleKey } from "./repeats.ts";

const MAX_OTHER_FILES = 20;

/** No file has this version, and `null` would say that there was none. */
const UNKNOWN_VERSION = "";

/** All that another clone needs to recognise a finding. It has no code, and of the reviewer's words only the title. */
export interface PortableFinding {
  id: string;
  severity: Severity;
  title: string;
  file: string;
  line_start: number;
  line_end: number;
  /** For lines outside the diff, the files whose review reported them. */
  reviewed_with?: string[] | undefined;
  /** It is wherever one of these is found. With `null` it has no lines, and is wherever its file is. */
  anchors: Anchor[] | null;
}

export interface SharedDismissal extends PortableFinding {
  reason: string;
  /** Such as `2026-03-14`. */
  date: string;
}

/** A finding, with the lines on which a dismissal of it is to hold. */
export interface Dismissible extends Pick<TrackedFinding, "id" | "finding" | "change"> {
  anchors: Anchor[] | null;
}

export async function toPortable(tracked: Dismissible): Promise<PortableFinding> {
  const { id, finding, anchors } = tracked;
  const { severity, file, line_start, line_end } = finding;
  // A reviewer that has opened such a file may quote it.
  const mayQuoteSecret = isSecretName(file) && !isCommittedSecret(tracked);
  const title = mayQuoteSecret ? "(withheld)" : oneLine(await maskTyped(finding.title));
  const others = filesOf(tracked).slice(1, MAX_OTHER_FILES + 1);
  return {
    id,
    severity,
    title,
    file,
    line_start,
    line_end,
    reviewed_with: others.length > 0 ? others : undefined,
    anchors: anchors && [...new Map(anchors.map((each) => [JSON.stringify(each), each])).values()],
  };
}

export async function toSharedDismissal(
  tracked: TrackedFinding,
  { reason, anchors }: NonNullable<TrackedFinding["dismissal"]>,
  now: Date,
): Promise<SharedDismissal> {
  const { id, ...rest } = await toPortable({ ...tracked, anchors });
  return { id, reason: await maskTyped(reason), date: now.toISOString().slice(0, 10), ...rest };
}

/** The events of dismissing a finding that another clone has reported. `known` is that finding here, if it is. */
export function dismissPortable(
  portable: PortableFinding,
  known: TrackedFinding | undefined,
  reason: string,
): NewEvent[] {
  const { id, anchors } = portable;
  const dismissed = {
    kind: "dismissed",
    id,
    step: (known?.step ?? 1) + 1,
    reason,
    anchors,
  } as const;
  return known ? [dismissed] : [toFirstEvent(portable), dismissed];
}

/** The first event of a finding that was reported elsewhere. It is on no branch here, so it applies only where its lines are. */
function toFirstEvent(portable: PortableFinding): NewEvent {
  const { id, severity, title, file, line_start, line_end, reviewed_with = [], anchors } = portable;
  const unknown = { body: "", recommendation: "", confidence: 1, grounded: true, excerpt: null };
  const files = reviewed_with.map((path) => ({
    path,
    before: UNKNOWN_VERSION,
    after: UNKNOWN_VERSION,
  }));
  const isSecret = title === COMMITTED_SECRET.title && isSecretName(file);
  return {
    id,
    step: 1,
    kind: "reported",
    finding: { severity, title, file, line_start, line_end, ...unknown },
    status: "open",
    objection: severity,
    branch: { name: null, key: null },
    anchor: anchors?.[0] ?? null,
    score_before: -1,
    change: { base: null, head: null, files, ...(isSecret && { source: "history" }) },
  };
}

/**
 * Adds the events that shared dismissals stand for. They are never saved, so a dismissal holds only while
 * its file is read. They come first, so the user can reopen one like any other.
 */
export function withSharedDismissals(
  stored: FindingEvent[],
  dismissals: SharedDismissal[],
): FindingEvent[] {
  const firsts = stored.flatMap((each) =>
    each.kind === "reported" && each.step === 1 ? each : [],
  );
  return [
    ...stored,
    ...dismissals.flatMap((shared): FindingEvent[] => {
      const { id, reason, anchors, date } = shared;
      const twins = firsts.filter((each) => isSameFinding(each, shared)).map((each) => each.id);
      const events: NewEvent[] = firsts.some((each) => each.id === id)
        ? []
        : [toFirstEvent(shared)];
      for (const each of new Set([id, ...twins]))
        events.push({ kind: "dismissed", id: each, step: 1, reason, anchors });
      return events.map((event) => ({ ...event, at: `${date}T00:00:00.000Z`, report: null }));
    }),
  ];
}

/** Two clones give one problem two ids. As for a repeat, the same title on the same lines counts. */
function isSameFinding({ finding, anchor }: Reported, shared: SharedDismissal): boolean {
  const lines = shared.anchors?.flatMap((each) => each.lines);
  return (
    finding.file === shared.file &&
    titleKey(finding.title) === titleKey(shared.title) &&
    (anchor ? anchor.lines.some((line) => lines?.includes(line)) : !lines)
  );
}
