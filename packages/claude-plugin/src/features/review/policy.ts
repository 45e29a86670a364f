import {
  adversarialPolicy,
  builtInPolicy,
  type KindPolicy,
  proposalPolicy,
} from "@codex-cc/review-engine";
import type { ModelOptions } from "../../codex/options.ts";
import type { Request } from "../../options/table.ts";
import type { AdversarialOptions } from "./options.ts";

export function kindOf({ command }: Request<AdversarialOptions>): "review" | "adversarial" {
  return command.name === "review" ? "review" : "adversarial";
}

export function choosePolicy(
  request: Request<AdversarialOptions>,
  text: string,
  isFromClaude: boolean,
): KindPolicy {
  if (request.options.plan) return proposalPolicy();
  const policy = kindOf(request) === "review" ? builtInPolicy() : adversarialPolicy(text);
  const startedBy = isFromClaude ? "claude" : "user";
  return unbindClaudesChoice({ ...policy, startedBy }, request.options, isFromClaude);
}

/** Or Claude could close a finding, or earn a receipt, by asking a weaker reviewer. */
export function unbindClaudesChoice(
  policy: KindPolicy,
  { model, effort, profile }: ModelOptions,
  isFromClaude: boolean,
): KindPolicy {
  const isClaudesChoice = isFromClaude && (model ?? effort ?? profile) !== undefined;
  return isClaudesChoice ? { ...policy, isBinding: false } : policy;
}
