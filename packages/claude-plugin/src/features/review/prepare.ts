import { findWorkspace } from "@codex-cc/git-snapshot/internal";
import {
  type PastReviews,
  type Plan,
  type Policy,
  prepareReview,
  sumUpReceipts,
} from "@codex-cc/review-engine";
import type { Context } from "../../runtime/context.ts";
import { tryWrite } from "../../state/write.ts";
import { type FollowedFindings, followFindings } from "../findings/index.ts";
import { readReceipts, saveReceipts } from "../receipts/index.ts";
import type { NamedTarget } from "./target.ts";

export interface PreparedReview {
  named: NamedTarget;
  plan: Plan;
  followed: FollowedFindings;
  /** About damaged findings and receipts. */
  warnings: string[];
}

interface PrepareOptions {
  /** Stores nothing. */
  isDryRun?: boolean | undefined;
  /** Leaves out what receipts cover. */
  past?: Omit<PastReviews, "receiptsOf"> | undefined;
  /** For a caller that has followed them already. */
  followed?: FollowedFindings;
}

/** Reads the change, the earlier findings and the receipts. It calls no model. */
export async function prepareWithFindings(
  named: NamedTarget,
  policy: Policy,
  context: Pick<Context, "home" | "signal">,
  { isDryRun, past, ...given }: PrepareOptions,
): Promise<PreparedReview> {
  const { home, signal } = context;
  const workspace = findWorkspace(named.target.root);
  const followed =
    given.followed ??
    (await followFindings(context, workspace, { checkout: named.checkout, isDryRun }));
  const warnings = [...followed.warnings];
  const receiptsOf = (path: string) => {
    const stored = readReceipts(home, workspace, path);
    warnings.push(...stored.warnings);
    return stored.receipts;
  };
  const history = {
    checkout: followed.checkout,
    scene: followed.scene,
    findings: followed.findings.map(({ tracked }) => tracked),
    past: past && { ...past, receiptsOf },
  };
  const plan = await prepareReview(named.target, policy, history, signal);
  // They only save work, so a failure can be ignored.
  if (!isDryRun) tryWrite(() => saveReceipts(home, workspace, sumUpReceipts(plan.starts)));
  return { named, plan, followed, warnings };
}
