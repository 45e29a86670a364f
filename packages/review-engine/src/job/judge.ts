import { CodexError } from "@codex-cc/codex-runner";
import type { Severity, Verdict } from "@codex-cc/review-schema";
import type { FollowUp, Withdrawal } from "@codex-cc/review-schema/internal";
import type { CheckedFinding, ReportedContent } from "../findings/events.ts";
import type { MatchedClaim } from "../findings/repeats.ts";
import { isAutomatic, type Policy } from "../policy.ts";
import { oneLine } from "../text.ts";

export type Answer =
  | { kind: "review"; review: FollowUp }
  /** The built-in reviewer's prose, with no structure. */
  | { kind: "prose" }
  /** Empty or interrupted. */
  | { kind: "incomplete" }
  | { kind: "wrong-shape"; problem: string }
  | { kind: "failed"; error: Error };

/** What one part's answer is worth. */
export interface Judgement {
  /** `null` for prose. */
  verdict: Verdict | null;
  /** Under `not-reviewed`, why the answer does not count. */
  summary: string;
  claims: MatchedClaim[];
  nextSteps: string[];
  /** The earlier findings that it takes back. Whether it may is decided later. */
  withdrawn?: Withdrawal[] | undefined;
  /** What the claims were made on, if there are any. */
  content?: ReportedContent | undefined;
  /** Set when there was no usable answer, as opposed to one that cannot be trusted. */
  error?: Error;
}

interface Facts {
  answer: Exclude<Answer, { kind: "failed" }>;
  said: string;
  claims: MatchedClaim[];
}

/** Decides what an answer is worth, whatever it claims. */
export function judge({ answer, said, claims }: Facts, policy: Policy): Judgement {
  if (answer.kind === "incomplete") return notReviewed("Codex's answer was empty or cut off.");
  if (answer.kind === "wrong-shape")
    return invalid(`Codex's answer does not have the requested shape. ${answer.problem}`);
  if (answer.kind === "prose") return { verdict: null, summary: said, claims, nextSteps: [] };

  const { verdict, summary, next_steps: nextSteps, withdrawn } = answer.review;
  if (verdict === "not-reviewed") {
    const cause = oneLine(summary, 500);
    return notReviewed(`Codex says that it could not review the change: ${cause}`, claims);
  }
  const open = claims.flatMap(({ finding, status }) => (status === "open" ? finding : []));
  const grounded = open.filter((finding) => finding.grounded);
  const withVerdict = (own: Verdict) => ({ verdict: own, summary, claims, nextSteps, withdrawn });
  if (open.some((finding) => canObject(finding) && isSevere(finding.severity)))
    return withVerdict("needs-attention");
  const objections = isAutomatic(policy) ? grounded : open;
  if (verdict === "approve" || objections.length > 0) return withVerdict(verdict);
  // All that it objects to, the user has dismissed.
  if (open.length === 0 && claims.length > 0) return withVerdict("approve");
  if (!isAutomatic(policy)) return withVerdict(verdict);
  const message =
    "Codex's answer is invalid: it asks for changes, but no finding points at lines that exist.";
  return { ...invalid(message), claims };
}

/** Code has found its lines, and any words of the user's that it quotes. */
export function canObject({ grounded, quote_verified }: CheckedFinding): boolean {
  return grounded && quote_verified !== false;
}

export function isSevere(severity: Severity): boolean {
  return severity === "critical" || severity === "high";
}

export function failedWith(error: Error): Judgement {
  return { ...notReviewed(error.message), error };
}

export function notReviewed(reason: string, claims: MatchedClaim[] = []): Judgement {
  return { verdict: "not-reviewed", summary: reason, claims, nextSteps: [] };
}

/** No other part can succeed until the user has done something about this. */
export function failsEveryPart(error: Error | undefined): boolean {
  return (
    error instanceof CodexError &&
    ["auth", "usage-limit", "region", "sandbox"].includes(error.reason ?? error.code)
  );
}

/** The same prompt would fail again, and a shorter one may not. */
export function hasOverflowed({ error }: Judgement): boolean {
  return error instanceof CodexError && error.code === "context-limit";
}

function invalid(message: string): Judgement {
  return failedWith(new CodexError("invalid-output", message));
}
