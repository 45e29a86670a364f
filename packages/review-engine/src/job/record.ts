// What a review adds to the ledger.
import { isChanged } from "../change/edits.ts";
import type { PassedFile, PassedWork } from "../ledger/passed.ts";
import { isBlocking, type Receipt } from "../ledger/receipts.ts";
import type { Objection } from "./findings.ts";
import type { Judgement } from "./judge.ts";
import type { Plan } from "./plan.ts";

/** A file gets a receipt only if every part that has some of it either approved or said what is wrong. */
export function issueReceipts(
  { policy, parts, sent, starts }: Plan,
  judgements: Judgement[],
  objections: Objection[],
): Receipt[] {
  const unsettled = new Set(
    parts.flatMap(({ files }, at) => (settlesItsFiles(judgements[at]) ? [] : files)),
  );
  return [...sent].flatMap(([path, { keys }]) => {
    const start = starts.get(path);
    if (!policy.isBinding || !start?.diffs[0] || unsettled.has(path)) return [];
    const { renamed_from, from, to } = start.diffs[0];
    return {
      path,
      renamed_from,
      from,
      to,
      keys: [...new Set([...keys, ...start.keys])],
      has_others_lines: start.hasOthersLines,
      findings: objections.filter(({ files }) => files.includes(path)).map(({ id }) => id),
      rules: policy.rules.stamp,
    };
  });
}

function settlesItsFiles(judgement: Judgement | undefined): boolean {
  if (judgement?.verdict !== "needs-attention") return judgement?.verdict === "approve";
  return judgement.claims.some(({ finding, status }) => finding.grounded && status === "open");
}

/** What has passed once `plan` has been carried out. A file that has not keeps its earlier version. */
export function listPassedWork(
  { starts, passed, policy }: Plan,
  { receipts, objections }: { receipts: Receipt[]; objections: Objection[] },
  session: string,
): PassedWork | undefined {
  if (!passed) return undefined;
  const blocking = objections.filter((each) => isBlocking(each, policy.blockOn));
  const blocked = new Set(blocking.flatMap(({ files }) => files));
  const reviewed = new Set(receipts.map(({ path }) => path));
  const inWork = [...starts.values()].flatMap((start): PassedFile | [] => {
    const { path, renamed_from, from, to, diffs, isSuspended } = start;
    const hasPassed = diffs.length > 0 ? reviewed.has(path) && !blocked.has(path) : !isSuspended;
    if (!hasPassed) return start.passed ?? [];
    const unmerged = start.unmerged.map((each) => each.to);
    const file = { path, renamed_from, from, to, unmerged, has_others_lines: start.hasOthersLines };
    return isChanged(file) ? { ...file, session, rules: policy.rules.stamp } : [];
  });

  const replaced = new Set([...starts.values()].map((start) => start.passed));
  const rest = passed.files.filter((file) => !replaced.has(file));
  // A review by hand may have left out committed work, which may depend on lines that have gone.
  const hasUnseenWork = policy.startedBy !== "gate" && rest.some((file) => passed.intact.has(file));
  const kept = rest.filter((file) => hasUnseenWork || (file.holder && file.session === session));
  return { bookmark: passed.bookmark, files: [...inWork, ...kept] };
}
