// A change is judged by the project's rules at its base, never by its own.
import { findWorkspace } from "@codex-cc/git-snapshot/internal/workspace";
import type { Plan, Terms } from "@codex-cc/review-engine";
import { readProject } from "../../config/project.ts";
import { type Config, resolveConfig } from "../../config/resolve.ts";
import type { Context } from "../../runtime/context.ts";
import { refusal } from "../../runtime/failure.ts";
import { pathList } from "../../text/lists.ts";
import type { CommonReviewOptions } from "./options.ts";
import type { NamedTarget } from "./target.ts";

export interface ReviewTerms {
  terms: Terms;
  config: Config;
  /** Why one of the project's files cannot be read. The defaults stand in for it. */
  problems: string[];
  warnings: string[];
}

export async function readTerms(
  { target, checkout, rulesCommit }: NamedTarget,
  context: Pick<Context, "home" | "env" | "signal">,
  maxParts?: number,
): Promise<ReviewTerms> {
  const base = "base" in target ? target.base : (checkout?.head ?? null);
  const commit = rulesCommit ?? base;
  const read = (id: string | null) => readProject(target.root, id, context.signal);
  const { settings, rules, problems, warnings } = await read(commit);
  const atBase = rulesCommit === undefined ? undefined : await read(base);
  const config = resolveConfig(context, findWorkspace(target.root), settings, {
    max_parts: maxParts,
  });
  return {
    terms: {
      rules: { ...rules, baseStamp: atBase?.rules.stamp },
      maxParts: config.settings.max_parts,
      blockOn: config.settings.block_on,
      gateSendsConversation: config.settings.enabled && config.settings.conversation,
    },
    config,
    problems: problems.map(
      (problem) =>
        `${problem} That is its version in ${commit?.slice(0, 10)}, the commit that the change is compared with, so a fix must land there first.`,
    ),
    warnings,
  };
}

/** For a command, which does not go on without the project's rules. */
export async function requireTerms(
  named: NamedTarget,
  options: CommonReviewOptions,
  context: Context,
): Promise<ReviewTerms> {
  const terms = await readTerms(named, context, options["max-parts"]);
  if (terms.problems.length > 0) throw refusal(terms.problems.join("\n"));
  return terms;
}

/** Says that a change's edits to the rules did not apply to it, and what will be wrong once they do. */
export async function describeEditedRules(
  { editedRules, target, policy }: Plan,
  signal: AbortSignal,
): Promise<string[]> {
  if (editedRules.length === 0 || !("head" in target)) return [];
  const said = `This change edits ${pathList(editedRules, 5)}. The earlier version applied to this review, because a change is judged by the rules at its base.`;
  if (!editedRules.some((path) => policy.rules.files.includes(path))) return [said];
  const { problems, warnings } = await readProject(target.root, target.head, signal);
  return [said, ...[...problems, ...warnings].map((mistake) => `After this change: ${mistake}`)];
}
