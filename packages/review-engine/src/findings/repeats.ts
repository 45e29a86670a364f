import type { Claim } from "../job/grounding.ts";
import type { Policy } from "../policy.ts";
import { findLines, overlap } from "./anchor.ts";
import { filesOf, type TrackedFinding } from "./fold.ts";
import type { Offer } from "./offer.ts";
import { isDismissedIn } from "./place.ts";

/** A claim, with the earlier finding that it repeats, if it repeats one. */
export interface MatchedClaim extends Claim {
  repeats: TrackedFinding | undefined;
  status: "open" | "dismissed";
}

/**
 * Ties the findings of one answer to earlier ones. Reviewers reword a finding and move its lines, so
 * only two things count: an id that this part was offered, or the same title on the same code.
 * An earlier finding takes one repeat, so that a second problem cannot hide behind its id.
 */
export function matchRepeats(
  claims: Claim[],
  offers: Offer[],
  known: TrackedFinding[],
  reviewer: Policy["reviewer"],
): MatchedClaim[] {
  const taken = new Set<TrackedFinding>();
  const byId = claims.map((claim): MatchedClaim => {
    const { title, file } = claim.finding;
    const named = reviewer === "built-in" ? title : (claim.sameAs ?? "");
    const words = new Set(named.toLowerCase().split(/[^\p{L}\p{N}]+/u));
    const candidates = offers.filter(({ tracked }) => words.has(tracked.id));
    // Prefer an open finding, which cannot hide the claim. A dismissed one counts only in its own files.
    const chosen =
      candidates.find(({ status }) => status === "open") ??
      candidates.find(({ tracked }) => filesOf(tracked).includes(file));
    if (!chosen || taken.has(chosen.tracked))
      return { ...claim, repeats: undefined, status: "open" };
    taken.add(chosen.tracked);
    const finding = { ...claim.finding, title: withoutId(title, chosen.tracked.id) };
    return { ...claim, finding, repeats: chosen.tracked, status: chosen.status };
  });
  const offeredFirst = [...offers.map(({ tracked }) => tracked), ...known];
  return byId.map((claim) => {
    if (claim.repeats) return claim;
    const repeats = offeredFirst.find(
      (each) => !taken.has(each) && isSameTitleOnSameCode(claim, each),
    );
    if (!repeats) return claim;
    taken.add(repeats);
    return {
      ...claim,
      repeats,
      status: isDismissedIn(repeats, claim.fileHashes) ? "dismissed" : "open",
    };
  });
}

export function titleKey(title: string): string {
  return title.normalize().toLowerCase().replaceAll(/\s+/g, " ").trim();
}

function isSameTitleOnSameCode(
  { finding, anchor, fileHashes }: Claim,
  known: TrackedFinding,
): boolean {
  const earlier = known.finding;
  if (finding.file !== earlier.file || titleKey(finding.title) !== titleKey(earlier.title))
    return false;
  const cited = { start: finding.line_start, end: finding.line_end };
  if (!anchor || !known.anchor)
    return (
      finding.excerpt === (earlier.excerpt ?? finding.excerpt) && cited.start === earlier.line_start
    );
  return [known.anchor, ...(known.dismissal?.anchors ?? [])].some((each) => {
    const found = findLines(each, fileHashes);
    return found !== undefined && overlap(found, cited);
  });
}

/** The built-in reviewer's title has the id, with whatever it put around it, and may have "[P1]" after it. */
function withoutId(title: string, id: string): string {
  const mention = new RegExp(`[[(]?(same[ _]as:? )?#?\\b${id}\\b[\\])]?:?( -| \\[P\\d\\])?`, "i");
  return title.replace(mention, "").replaceAll(/ {2,}/g, " ").trim() || title;
}
