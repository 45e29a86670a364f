// What becomes of an open finding that a review did not repeat.
import type { Fix, Resolved } from "../findings/events.ts";
import { filesOf } from "../findings/fold.ts";
import { type PlacedFinding, wasReportedOn } from "../findings/place.ts";
import { hasChangedSinceReported } from "../findings/resolve.ts";
import type { Judgement } from "./judge.ts";
import type { Plan } from "./plan.ts";

/** Returns what closes it, if anything does. */
export function resolveUnrepeated(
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
export function countsUnrepeated(placed: PlacedFinding, plan: Plan): boolean {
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
