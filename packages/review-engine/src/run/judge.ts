import { CodexError } from "@codex-cc/codex-runner";
import type { Verdict } from "@codex-cc/review-schema";
import type { Policy } from "../policy.ts";
import { oneLine } from "../text.ts";
import type { Answer } from "./ask.ts";
import type { CheckedFinding } from "./grounding.ts";

/** What one part's answer is worth. */
export interface Judgement {
  /** `null` for prose. */
  verdict: Verdict | null;
  /** Under `not-reviewed`, why the answer does not count. */
  summary: string;
  findings: CheckedFinding[];
  nextSteps: string[];
  /** Set when there was no usable answer, as opposed to one that cannot be trusted. */
  error?: Error;
}

interface Facts {
  answer: Answer;
  said: string;
  findings: CheckedFinding[];
  /** The diff was in the prompt, or a command read the change. */
  hasSeenChange: boolean;
}

/** Decides what an answer is worth, whatever it claims. */
export function judge(
  { answer, said, findings, hasSeenChange }: Facts,
  { needsGroundedFinding }: Policy,
): Judgement {
  if (answer.kind === "incomplete") return notReviewed("Codex's answer was empty or cut off.");
  if (answer.kind === "wrong-shape")
    return invalid(`Codex's answer does not have the requested shape. ${answer.problem}`);
  if (answer.kind === "prose") return { verdict: null, summary: said, findings, nextSteps: [] };

  const { verdict, summary, next_steps: nextSteps } = answer.review;
  if (verdict === "not-reviewed") {
    const cause = oneLine(summary, 500);
    return notReviewed(`Codex says that it could not review the change: ${cause}`, findings);
  }
  if (!hasSeenChange) {
    const reason = "Codex ran no successful command that printed the diff or read a changed file.";
    return notReviewed(reason, findings);
  }
  const grounded = findings.filter((finding) => finding.grounded);
  if (needsGroundedFinding && verdict === "needs-attention" && grounded.length === 0) {
    const message =
      "Codex's answer is invalid: it asks for changes, but no finding points at lines that exist.";
    return { ...invalid(message), findings };
  }
  const isSerious = grounded.some(({ severity }) => severity === "critical" || severity === "high");
  return { verdict: isSerious ? "needs-attention" : verdict, summary, findings, nextSteps };
}

export function failedWith(error: Error): Judgement {
  return { ...notReviewed(error.message), error };
}

export function notReviewed(reason: string, findings: CheckedFinding[] = []): Judgement {
  return { verdict: "not-reviewed", summary: reason, findings, nextSteps: [] };
}

/** No other part can succeed until the user logs in, or has quota again. */
export function isAccountError(error: Error | undefined): boolean {
  return error instanceof CodexError && (error.code === "auth" || error.code === "usage-limit");
}

function invalid(message: string): Judgement {
  return failedWith(new CodexError("invalid-output", message));
}
