// A change is judged by the project's rules at its base, never by its own.
import { findWorkspace } from "@codex-cc/git-snapshot/internal/workspace";
import type { Plan, SharedDismissal, Terms } from "@codex-cc/review-engine";
import { readProject } from "../../config/project.ts";
import { type Config, resolveConfig } from "../../config/resolve.ts";
import type { Context } from "../../runtime/context.ts";
import { refusal } from "../../runtime/failure.ts";
import { pathList } from "../../text/lists.ts";
import { chooseDismissals } from "./dismissals.ts";
import type { CommonReviewOptions } from "./options.ts";
import type { NamedTarget } from "./target.ts";

export interface ReviewTerms {
  terms: Terms;
  dismissals: SharedDismissal[];
  config: Config;
  /** Why one of the project's files cannot be read. The defaults stand in for it. */
  problems: string[];
  warnings: string[];
}

/** `isAutomatic` is set for the gate and `pre-push`. */
export async function readTerms(
  named: NamedTarget,
  options: Pick<CommonReviewOptions, "max-parts" | "trust-dismissals"> & { isAutomatic: boolean },
  context: Pick<Context, "home" | "env" | "signal">,
): Promise<ReviewTerms> {
  const { target, checkout, rulesCommit } = named;
  const base = "base" in target ? target.base : (checkout?.head ?? null);
  const commit = rulesCommit ?? base;
  const read = (id: string | null) => readProject(target.root, id, context.signal);
  const sources = {
    base: options.isAutomatic ? undefined : commit,
    isTrusted: options["trust-dismissals"] ?? false,
  };
  const [{ settings, rules, problems, warnings }, atBase, dismissals] = await Promise.all([
    read(commit),
    commit === base ? undefined : read(base),
    chooseDismissals(named, sources, context),
  ]);
  const config = resolveConfig(context, findWorkspace(target.root), settings, {
    max_parts: options["max-parts"],
  });
  return {
    terms: {
      rules: { ...rules, baseStamp: atBase?.rules.stamp, dismissals: dismissals.counted },
      maxParts: config.settings.max_parts,
      blockOn: config.settings.block_on,
      gateSendsConversation: config.settings.enabled && config.settings.conversation,
    },
    dismissals: dismissals.counted,
    config,
    problems: problems.map(
      (problem) =>
        `${problem} That is its version in ${commit?.slice(0, 10)}, the commit whose rules apply, so a fix must land there first.`,
    ),
    warnings: [...warnings, ...dismissals.warnings],
  };
}

/** For a command, which does not go on without the project's rules. */
export async function requireTerms(...args: Parameters<typeof readTerms>): Promise<ReviewTerms> {
  const terms = await readTerms(...args);
  if (terms.problems.length > 0) throw refusal(terms.problems.join("\n"));
  return terms;
}

/** Says that a change's edits to the rules did not apply to it, and what will be wrong once they do. */
export async function describeEditedRules(
  { editedRules, target }: Plan,
  signal: AbortSignal,
): Promise<string[]> {
  if (editedRules.length === 0 || !("head" in target)) return [];
  const said = `This change edits ${pathList(editedRules, 5)}. The earlier version applied to this review, because a change is judged by the rules at its base.`;
  const { rules, problems, warnings } = await readProject(target.root, target.head, signal);
  for (const { path, problem } of rules.instructions)
    if (problem && editedRules.includes(path)) problems.push(problem);
  return [said, ...[...problems, ...warnings].map((mistake) => `After this change: ${mistake}`)];
}
