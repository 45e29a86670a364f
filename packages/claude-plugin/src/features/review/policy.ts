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
  return markClaudesReview(policy, request.options, isFromClaude);
}

/** With a model of its own choice it is not binding, or Claude could close a finding, or earn a receipt, by asking a weaker reviewer. */
export function markClaudesReview(
  policy: KindPolicy,
  { model, effort, profile }: ModelOptions,
  isFromClaude: boolean,
): KindPolicy {
  const isBinding = policy.isBinding && (model ?? effort ?? profile) === undefined;
  return isFromClaude ? { ...policy, isFromClaude, isBinding } : policy;
}
