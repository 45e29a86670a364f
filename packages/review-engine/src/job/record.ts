// What a review adds to the ledger.
import { isChanged } from "../change/edits.ts";
import { filesOf, type TrackedFinding } from "../findings/fold.ts";
import type { PassedFile, PassedWork } from "../ledger/passed.ts";
import { isBlocking, type Receipt } from "../ledger/receipts.ts";
import type { Rules, RulesStamp } from "../rules.ts";
import type { Objection } from "./findings.ts";
import type { Judgement } from "./judge.ts";
import type { Plan } from "./plan.ts";

/** A file gets a receipt only if every part that has some of it either approved or said what is wrong. */
export function issueReceipts(
  { policy, parts, sent, work, earlier }: Plan,
  judgements: Judgement[],
  objections: Objection[],
): Receipt[] {
  const unsettled = new Set(
    parts.flatMap(({ files }, at) => (settlesItsFiles(judgements[at]) ? [] : files)),
  );
  return [...sent].flatMap(([path, { keys }]) => {
    const own = work.get(path);
    if (!policy.isBinding || !own?.diffs[0] || unsettled.has(path)) return [];
    const { renamed_from, from, to } = own.diffs[0];
    return {
      path,
      renamed_from,
      from,
      to,
      keys: [...new Set([...keys, ...own.keys])],
      has_others_lines: own.hasOthersLines,
      findings: objections.filter(({ files }) => files.includes(path)).map(({ id }) => id),
      rules: stampOf(path, policy.rules, earlier.known),
      is_from_claude: policy.isFromClaude,
    };
  });
}

/** What a receipt for `path` says of the rules. */
export function stampOf(
  path: string,
  { stamp, dismissals = [] }: Rules,
  known: TrackedFinding[],
): RulesStamp | undefined {
  const isOnFile = (id: string) =>
    known.some((each) => each.id === id && filesOf(each).includes(path));
  const own = dismissals.filter(({ id, isMerged }) => !isMerged && isOnFile(id));
  return stamp && own.length > 0
    ? { ...stamp, dismissals: own.map(({ digest }) => digest) }
    : stamp;
}

function settlesItsFiles(judgement: Judgement | undefined): boolean {
  if (judgement?.verdict !== "needs-attention") return judgement?.verdict === "approve";
  return judgement.claims.some(({ finding, status }) => finding.grounded && status === "open");
}

/** What has passed once `plan` has been carried out. A file that has not keeps its earlier version. */
export function listPassedWork(
  { work, outside, passed, policy, earlier }: Plan,
  { receipts, objections }: { receipts: Receipt[]; objections: Objection[] },
  session: string,
): PassedWork | undefined {
  // The gate has yet to judge this work by the conversation.
  if (!passed || (policy.isFromClaude && policy.gateSendsConversation)) return undefined;
  const blocking = objections.filter((each) => isBlocking(each, policy.blockOn));
  const blocked = new Set(blocking.flatMap(({ files }) => files));
  const reviewed = new Set(receipts.map(({ path }) => path));
  const inWork = [...work.values()].flatMap((own): PassedFile | [] => {
    const { path, renamed_from, from, to, diffs, isSuspended } = own;
    const hasPassed = diffs.length > 0 ? reviewed.has(path) && !blocked.has(path) : !isSuspended;
    if (!hasPassed) return own.passed ?? [];
    const unmerged = own.unmerged.map((each) => each.to);
    const file = { path, renamed_from, from, to, unmerged, has_others_lines: own.hasOthersLines };
    return isChanged(file)
      ? { ...file, session, rules: stampOf(path, policy.rules, earlier.known) }
      : [];
  });

  const replaced = new Set([...work.values()].map((own) => own.passed));
  const rest = passed.files.filter((file) => !replaced.has(file));
  // A review by hand may have left out committed work, which may depend on lines that have gone.
  const hasUnseenWork = policy.startedBy !== "gate" && rest.some((file) => passed.intact.has(file));
  const unseen = new Set(outside);
  const kept = rest.filter(
    (file) => hasUnseenWork || unseen.has(file.path) || (file.holder && file.session === session),
  );
  return { bookmark: passed.bookmark, files: [...inWork, ...kept] };
}
