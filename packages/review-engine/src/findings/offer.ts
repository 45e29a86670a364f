import { severities } from "@codex-cc/review-schema";
import type { Shown } from "../change/rows.ts";
import type { Policy } from "../policy.ts";
import { oneLine, toExcerpt } from "../text.ts";
import { contains } from "./anchor.ts";
import { filesOf, isCommittedSecret, type TrackedFinding } from "./fold.ts";
import type { PlacedFinding } from "./place.ts";

const MAX_CHARACTERS_PER_PART = 100_000;
const MAX_BODY_CHARACTERS = 1000;
const MAX_QUOTED_LINES = 200;

/** What a review can do about the open findings, by their ids. */
export interface Closable {
  /** These are resolved if they are offered and not repeated. */
  resolvable: Set<string>;
  /** The reviewer may close these by giving a reason. */
  withdrawable: Set<string>;
}

/** An earlier finding in a part's prompt. */
export interface Offer {
  tracked: TrackedFinding;
  status: "open" | "dismissed";
  canWithdraw: boolean;
  /** One line of JSON. */
  text: string;
}

/**
 * The findings that belong to a part's files or to the request, as far as there is room. `shown` has each of those
 * files, and is `null` where there is no diff. A finding that is left out is never resolved.
 */
export function offerFindings(
  placed: PlacedFinding[],
  shown: Map<string, Shown> | null,
  { resolvable, withdrawable }: Closable,
): Offer[] {
  // Dismissals go first, because one that is left out may be asked for again.
  const rank = ({ status, tracked }: PlacedFinding) =>
    status === "dismissed" ? -1 : severities.indexOf(tracked.finding.severity);
  let used = 0;
  return placed
    .filter(({ tracked }) => !isCommittedSecret(tracked))
    .filter(
      ({ tracked }) =>
        !shown ||
        tracked.finding.quote_verified ||
        filesOf(tracked).some((path) => shown.has(path)),
    )
    .sort((a, b) => rank(a) - rank(b) || (a.range?.start ?? 0) - (b.range?.start ?? 0))
    .map((each) => {
      const { tracked, range } = each;
      const hunks = shown?.get(tracked.finding.file)?.after ?? [];
      const isInDiff = range && hunks.some((hunk) => contains(hunk, range));
      const [isResolvable, canWithdraw] = [
        resolvable.has(tracked.id),
        withdrawable.has(tracked.id),
      ];
      const quotes = shown !== null && (isResolvable || canWithdraw) && !isInDiff;
      return { ...toOffer(each, { isResolvable, quotes }), canWithdraw };
    })
    .filter(({ text }) => (used += text.length) <= MAX_CHARACTERS_PER_PART);
}

export function introduceOffers(reviewer: Policy["reviewer"], offers: Offer[]): string {
  const [withId, withoutId] =
    reviewer === "built-in"
      ? ["with its id in your title", "leave the id out"]
      : ["with its id in same_as", "same_as is null"];
  const howToWithdraw = offers.some(({ canWithdraw }) => canWithdraw)
    ? " If one was wrong, is no longer wanted by the user, or is fixed but marked so, list its id in withdrawn, with a reason for the user that you have checked against the code."
    : "";
  return `Earlier reviews reported the findings below. Check each open one against the code as it is now, and if it still holds report it again, ${withId}. One that you leave out counts as fixed, unless it is marked stays_open_if_left_out.${howToWithdraw} Those that the user has dismissed need no report; if you do report one, name its id in the same way. A different problem is a new finding, even on the same lines: ${withoutId}.`;
}

function toOffer(
  { tracked, status, hasLines, range, text }: PlacedFinding,
  { isResolvable, quotes }: { isResolvable: boolean; quotes: boolean },
): Omit<Offer, "canWithdraw"> {
  const { id, finding, anchor, dismissal } = tracked;
  const isDismissed = status === "dismissed";
  const entry = {
    id,
    status,
    ...(isDismissed && { users_reason: dismissal?.reason }),
    severity: finding.severity,
    title: oneLine(finding.title),
    body: oneLine(finding.body, MAX_BODY_CHARACTERS),
    ...(finding.quote_verified && {
      request_quote: oneLine(finding.request_quote ?? "", MAX_BODY_CHARACTERS),
    }),
    file: finding.file,
    line_start: range?.start ?? finding.line_start,
    line_end: range?.end ?? finding.line_end,
    ...(anchor && !hasLines && { lines_have_changed: true }),
    ...(!isDismissed && !isResolvable && { stays_open_if_left_out: true }),
    ...(quotes && text.length > 0 && { code: toExcerpt(text, MAX_QUOTED_LINES) }),
  };
  return { tracked, status: isDismissed ? "dismissed" : "open", text: JSON.stringify(entry) };
}
