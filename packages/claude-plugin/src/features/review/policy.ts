import { adversarialPolicy, builtInPolicy, type Policy } from "@codex-cc/review-engine";
import type { Request } from "../../options/table.ts";
import type { AdversarialOptions } from "./options.ts";

export function kindOf({ command }: Request<AdversarialOptions>): "review" | "adversarial" {
  return command.name === "review" ? "review" : "adversarial";
}

export function choosePolicy(
  request: Request<AdversarialOptions>,
  focus: string,
  isFromClaude: boolean,
): Policy {
  const { "max-parts": maxParts, model, effort, profile } = request.options;
  const policy =
    kindOf(request) === "review" ? builtInPolicy(maxParts) : adversarialPolicy(focus, maxParts);
  // Or Claude could close a finding, or earn a receipt, by asking a weaker reviewer.
  const isClaudesChoice = isFromClaude && (model ?? effort ?? profile) !== undefined;
  return isClaudesChoice ? { ...policy, isBinding: false } : policy;
}
