import { SANDBOX_FIX } from "@codex-cc/codex-runner/internal";
import type { Plan } from "../plan/plan.ts";
import type { PartResult } from "../run/part.ts";

/** What the parts' runs have for the user beside their answers, each thing once. */
export function listWarnings(plan: Plan, results: PartResult[]): string[] {
  const sandboxError = results.find((result) => result.sandboxError)?.sandboxError;
  const notices = results
    .flatMap((result) => result.notices)
    .map(({ kind, text }) => (kind === "message" ? `Codex also said: ${text}` : text));
  return [...(sandboxError ? [describeSandboxError(plan, sandboxError)] : []), ...new Set(notices)];
}

function describeSandboxError({ coverage, target }: Plan, error: string): string {
  const given = target.kind === "proposal" ? "plan" : "diff";
  const seen = coverage ? `saw only the ${given}` : "could read no file";
  return `Codex ${seen}, because its sandbox could start no command (${error}). ${SANDBOX_FIX}`;
}
