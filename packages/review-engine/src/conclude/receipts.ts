import type { Plan } from "../plan/plan.ts";
import { issueReceipts } from "../receipts/issue.ts";
import type { Receipt } from "../receipts/receipt.ts";
import type { Judgement } from "../run/judge.ts";
import type { Objection } from "./findings.ts";

/** A file gets receipts only if every part that has some of it either approved or said what is wrong. */
export function concludeReceipts(
  { policy, parts, sent, starts }: Plan,
  judgements: Judgement[],
  objections: Objection[],
): Receipt[] {
  if (!policy.isBinding) return [];
  const unsettled = new Set(
    parts.flatMap(({ files }, at) => (settlesItsFiles(judgements[at]) ? [] : files)),
  );
  return [...starts].flatMap(([path, start]) => {
    if (!sent.has(path) || unsettled.has(path)) return [];
    const against = objections.filter(({ files }) => files.includes(path)).map(({ id }) => id);
    return issueReceipts(path, start, against);
  });
}

function settlesItsFiles(judgement: Judgement | undefined): boolean {
  if (judgement?.verdict !== "needs-attention") return judgement?.verdict === "approve";
  return judgement.claims.some(({ finding, status }) => finding.grounded && status === "open");
}
