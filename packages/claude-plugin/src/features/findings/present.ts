import { isSecretName } from "@codex-cc/git-snapshot/internal/snapshots";
import type { CheckedFinding, PlacedFinding, Status } from "@codex-cc/review-engine";
import { toExcerpt } from "@codex-cc/review-engine/text";
import { sortFindings } from "@codex-cc/review-schema";

/** A finding at its present lines, as `findings --json` prints it. */
export interface PresentFinding extends CheckedFinding {
  id: string;
  status: Status;
  /** To this checkout. */
  applies: boolean;
  /** It applies, but the lines that it was reported on have been edited since. */
  lines_changed: boolean;
  /** Where it was last reported. */
  branch: string | null;
  dismissal_reason: string | null;
  /** Why the reviewer took it back, if that is how it was resolved. */
  withdrawal_reason: string | null;
  /** The ids of the reviews that reported or resolved it, oldest first. */
  reports: string[];
}

/** The most severe first, and then by their place. */
export function toPresentFindings(placed: PlacedFinding[]): PresentFinding[] {
  const byPlace = (a: PresentFinding, b: PresentFinding) =>
    a.file === b.file ? a.line_start - b.line_start : a.file < b.file ? -1 : 1;
  return sortFindings(placed.map(toPresentFinding).sort(byPlace));
}

function toPresentFinding(placed: PlacedFinding): PresentFinding {
  const { tracked, status, applies, hasLines, range, text } = placed;
  const { id, finding, anchor, branch, dismissal, history } = tracked;
  // A resolved finding keeps the code that it was about.
  const isLive = status !== "resolved";
  return {
    id,
    status,
    ...finding,
    ...(isLive && range && { line_start: range.start, line_end: range.end }),
    ...(isLive && text.length > 0 && { excerpt: toExcerpt(text) }),
    // An earlier release may have stored one.
    ...(isSecretName(finding.file) && { excerpt: null }),
    applies,
    lines_changed: isLive && applies && anchor !== null && !hasLines,
    branch: branch.name,
    dismissal_reason: status === "dismissed" ? (dismissal?.reason ?? "") : null,
    withdrawal_reason: (!isLive && tracked.withdrawalReason) || null,
    reports: history.flatMap(({ report }) => report ?? []),
  };
}
