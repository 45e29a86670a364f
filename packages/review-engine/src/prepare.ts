import { randomBytes } from "node:crypto";
import { type FileChange, listFileChanges } from "@codex-cc/git-snapshot/internal";
import {
  assertProposalAllowed,
  type FindAccess,
  matchDeniedIn,
  withoutDeniedRules,
} from "./denied.ts";
import { gatherEarlier, type History } from "./findings/history.ts";
import { gatherPatches } from "./gather.ts";
import { type Plan, planReview, planWithoutDiff } from "./plan/plan.ts";
import type { Policy } from "./policy.ts";
import { narrowChange } from "./receipts/narrow.ts";
import { startAtBase } from "./receipts/starts.ts";
import { isRulesFile } from "./rules.ts";
import type { Target } from "./target.ts";

/** Reads the change and decides what each run of Codex will be given. It calls no model. */
export async function prepareReview(
  whole: Target,
  policy: Policy,
  history: History,
  { findAccess, signal }: { findAccess: FindAccess; signal: AbortSignal },
): Promise<Plan> {
  const nonce = randomBytes(6).toString("hex");
  const briefOn = <T extends Target>(target: T, isDenied: (path: string) => boolean) => ({
    target,
    policy: withoutDeniedRules(policy, isDenied),
    nonce,
  });
  if (!("head" in whole)) {
    const isDenied = matchDeniedIn(whole.root, await findAccess());
    assertProposalAllowed(whole, isDenied);
    const earlier = await gatherEarlier(history, whole, null, signal);
    return planWithoutDiff(earlier, briefOn(whole, isDenied));
  }

  const all = await listFileChanges(whole.root, whole.base, whole.head, { signal });
  const isChosen = ({ path }: FileChange) => whole.only?.has(path) ?? true;
  const chosen = all.filter(isChosen);
  const outside = all.filter((change) => !isChosen(change)).map(({ path }) => path);

  const { past } = history;
  const { rules } = policy;
  const placeFindings = (paths: Set<string>) => gatherEarlier(history, whole, paths, signal);
  const { changes, target, starts } = past
    ? await narrowChange(chosen, whole, { ...past, rules }, placeFindings, signal)
    : { changes: chosen, target: whole, starts: startAtBase(chosen) };
  const editedRules = [...starts.keys(), ...outside].filter((path) => isRulesFile(path, rules));
  const isDenied = changes.length > 0 ? matchDeniedIn(whole.root, await findAccess()) : () => false;
  const limits = { ...policy, editedRules, isDenied, withheld: past?.session?.withheld };
  const files = await gatherPatches(changes, target, limits, signal);
  const earlier = await gatherEarlier(history, target, new Set(starts.keys()), signal);
  return planReview({ files, starts, outside, editedRules }, earlier, briefOn(target, isDenied));
}
