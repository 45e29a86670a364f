import { randomBytes } from "node:crypto";
import { findIgnored, listFileChanges } from "@codex-cc/git-snapshot/internal/snapshots";
import {
  assertProposalAllowed,
  type FindAccess,
  matchDeniedIn,
  withoutDeniedRules,
} from "./denied.ts";
import { claimCommittedSecrets, findCommittedSecrets } from "./findings/committed-secrets.ts";
import { gatherEarlier, type History } from "./findings/history.ts";
import { gatherPatches } from "./gather.ts";
import { matchSecrets } from "./marks.ts";
import { maskSecrets } from "./mask.ts";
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
  if (!("head" in whole)) {
    const isDenied = matchDeniedIn(whole.root, await findAccess());
    assertProposalAllowed(whole, isDenied);
    const target = await maskText(whole);
    const earlier = await gatherEarlier(history, target, null, signal);
    return planWithoutDiff(earlier, { target, policy: await toSendable(policy, isDenied), nonce });
  }

  const { root } = whole;
  const all = await listFileChanges(root, whole.base, whole.head, { signal });
  const isChosen = (path: string) => whole.only?.has(path) ?? true;
  const chosen = all.filter(({ path }) => isChosen(path));
  const outside = all.map(({ path }) => path).filter((path) => !isChosen(path));

  const { past } = history;
  const { rules } = policy;
  const placeFindings = (paths: Set<string>) => gatherEarlier(history, whole, paths, signal);
  const narrowed = past
    ? await narrowChange(chosen, whole, { ...past, rules }, placeFindings, signal)
    : { changes: chosen, target: whole, starts: startAtBase(chosen) };
  const { target, starts } = narrowed;
  const gone = narrowed.changes.flatMap(({ path, after }) => (after ? [] : path));
  const ignored = await findIgnored(root, gone, { signal });
  // One that Git never had leaves nothing behind to name.
  for (const path of ignored) if (starts.get(path)?.origin === null) starts.delete(path);
  const changes = narrowed.changes.filter(({ path }) => starts.has(path));

  const editedRules = [...starts.keys(), ...outside].filter((path) => isRulesFile(path, rules));
  const isDenied = changes.length > 0 ? matchDeniedIn(root, await findAccess()) : () => false;
  const isSecret = matchSecrets(all);
  const findWhyPrivate = (path: string) =>
    isDenied(path)
      ? "denied"
      : ignored.has(path)
        ? "ignored"
        : isSecret(path)
          ? "secret"
          : undefined;
  const limits = { ...policy, editedRules, findWhyPrivate, withheld: past?.session?.withheld };
  const files = await gatherPatches(changes, target, limits, signal);
  const here = { head: history.checkout.head, commits: past?.session?.commits };
  const added = (await findCommittedSecrets(whole, here, signal)).filter(isChosen);
  const paths = new Set([...starts.keys(), ...added]);
  const earlier = await gatherEarlier(history, target, paths, signal);
  const committedSecrets = claimCommittedSecrets(added, earlier.known);
  const sendable = changes.length > 0 ? await toSendable(policy, isDenied) : policy;
  const change = { files, starts, outside, editedRules, committedSecrets };
  return planReview(change, earlier, { target, policy: sendable, nonce });
}

// Each prompt is masked as it is sent. These two texts are masked now as well, because a prompt has
// pieces of them, and half of a token cannot be recognised.
async function toSendable(policy: Policy, isDenied: (path: string) => boolean): Promise<Policy> {
  const lastMessage = await maskSecrets(policy.lastMessage);
  return { ...withoutDeniedRules(policy, isDenied), lastMessage };
}

async function maskText(target: Target): Promise<Target> {
  return target.kind === "proposal" ? { ...target, text: await maskSecrets(target.text) } : target;
}
