import { findWorkspace } from "@codex-cc/git-snapshot/internal/workspace";
import {
  type FindAccess,
  type KindPolicy,
  type PastReviews,
  type Plan,
  prepareReview,
  sumUpReceipts,
} from "@codex-cc/review-engine";
import type { Context } from "../../runtime/context.ts";
import { tryWrite } from "../../state/write.ts";
import { type FollowedFindings, followFindings } from "../findings/index.ts";
import { readReceipts, saveReceipts } from "../receipts/index.ts";
import { findAccessOnce } from "./access.ts";
import type { NamedTarget } from "./target.ts";
import { describeEditedRules, type ReviewTerms } from "./terms.ts";

export interface PreparedReview {
  named: NamedTarget;
  plan: Plan;
  findAccess: FindAccess;
  followed: FollowedFindings;
  /** About damaged findings and receipts. */
  warnings: string[];
  /** About the target and the project's rules. They become the report's warnings. */
  notes: string[];
}

interface PrepareOptions {
  profile?: string | undefined;
  /** Stores nothing. */
  isDryRun?: boolean | undefined;
  /** Leaves out what receipts cover. */
  past?: Pick<PastReviews, "session"> | undefined;
  /** For a caller that has followed them already. */
  followed?: FollowedFindings;
}

/** Reads the change, the earlier findings and the receipts. It calls no model. */
export async function prepareWithFindings(
  named: NamedTarget,
  kindPolicy: KindPolicy,
  { terms, config, ...project }: ReviewTerms,
  context: Pick<Context, "home" | "env" | "signal">,
  { profile, isDryRun, past, ...given }: PrepareOptions,
): Promise<PreparedReview> {
  const { home, signal } = context;
  const findAccess = findAccessOnce(named.target.root, profile, context);
  const workspace = findWorkspace(named.target.root);
  const followed =
    given.followed ??
    (await followFindings(context, workspace, {
      checkout: named.checkout,
      needsSnapshot: !isDryRun,
      isDryRun,
    }));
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
    past: past && { ...past, receiptsOf, blockOn: config.settings.block_on },
  };
  const plan = await prepareReview(named.target, { ...kindPolicy, ...terms }, history, {
    findAccess,
    signal,
  });
  // They only save work, so a failure can be ignored.
  if (!isDryRun)
    tryWrite(() => saveReceipts(home, workspace, sumUpReceipts(plan.starts), terms.rules.stamp));
  const notes = [
    ...project.problems.map((problem) => `${problem} The defaults were used.`),
    ...(named.notes ?? []),
    ...(await describeEditedRules(plan, signal)),
    ...project.warnings,
  ];
  return { named, plan, findAccess, followed, warnings, notes };
}
