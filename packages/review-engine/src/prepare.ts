import { randomBytes } from "node:crypto";
import { listFileChanges } from "@codex-cc/git-snapshot/internal";
import { gatherEarlier, type History } from "./findings/history.ts";
import { gatherPatches } from "./gather.ts";
import { type Plan, planReview, planWithoutDiff } from "./plan/plan.ts";
import type { Policy } from "./policy.ts";
import { narrowChange } from "./receipts/narrow.ts";
import { startAtBase } from "./receipts/starts.ts";
import type { Target } from "./target.ts";

/** Reads the change and decides what each run of Codex will be given. It calls no model. */
export async function prepareReview(
  whole: Target,
  policy: Policy,
  history: History,
  signal: AbortSignal,
): Promise<Plan> {
  const nonce = randomBytes(6).toString("hex");
  if (!("head" in whole)) {
    const earlier = await gatherEarlier(history, whole, null, signal);
    return planWithoutDiff(earlier, { target: whole, policy, nonce });
  }

  const all = await listFileChanges(whole.root, whole.base, whole.head, { signal });
  const placeFindings = (paths: Set<string>) => gatherEarlier(history, whole, paths, signal);
  const { changes, target, starts } = history.past
    ? await narrowChange(all, whole, history.past, placeFindings, signal)
    : { changes: all, target: whole, starts: startAtBase(all) };
  const withheld = history.past?.session?.withheld;
  const files = await gatherPatches(changes, target, { ...policy, withheld }, signal);
  const earlier = await gatherEarlier(history, target, new Set(starts.keys()), signal);
  return planReview(files, starts, earlier, { target, policy, nonce });
}
