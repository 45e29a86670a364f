import type { Report, ReportFinding, Review } from "@codex-cc/review-schema";
import { Failure } from "../../runtime/failure.ts";
import { oneLine } from "../../text/clip.ts";
import type { Answer } from "./reviewers.ts";

export interface Judgement {
  result: Pick<Report, "verdict" | "summary" | "findings" | "next_steps" | "raw_text">;
  /** Set when there was no usable answer, as opposed to one that cannot be trusted. */
  failure?: Failure;
}

export interface Facts {
  answer: Answer;
  findings: ReportFinding[];
  wasRead: boolean;
  isGate: boolean;
}

/** Decides what an answer is worth, whatever it claims. */
export function judge({ answer, findings, wasRead, isGate }: Facts): Judgement {
  const said = answer.turn.message;
  if (answer.kind === "incomplete")
    return notReviewed("Codex's answer was empty or cut off.", said);
  if (answer.kind === "review" && answer.review.verdict === "not-reviewed") {
    return notReviewed(
      `Codex says that it could not review the change: ${oneLine(answer.review.summary, 500)}`,
      said,
      findings,
    );
  }
  if (!wasRead) {
    return notReviewed(
      "Codex ran no successful command that printed the diff or read a changed file.",
      said,
      findings,
    );
  }
  if (answer.kind === "text")
    return { result: { verdict: null, summary: said, findings: null, next_steps: [] } };
  const { review } = answer;
  return isGate ? judgeForGate(review, findings, said) : { result: { ...review, findings } };
}

/** A verdict that stops Claude, or lets it go, must agree with its findings. */
function judgeForGate(review: Review, findings: ReportFinding[], said: string): Judgement {
  const grounded = findings.filter((finding) => finding.grounded);
  if (review.verdict === "needs-attention" && grounded.length === 0) {
    const message =
      "Codex's answer is invalid: it asks for changes, but no finding points at lines that exist.";
    return failed(new Failure("invalid-output", message), said, findings);
  }
  const isSerious = grounded.some(({ severity }) => severity === "critical" || severity === "high");
  return {
    result: { ...review, findings, verdict: isSerious ? "needs-attention" : review.verdict },
  };
}

export function failed(failure: Failure, said: string, findings: ReportFinding[] = []): Judgement {
  return { ...notReviewed(failure.message, said, findings), failure };
}

function notReviewed(reason: string, said: string, findings: ReportFinding[] = []): Judgement {
  return {
    result: { verdict: "not-reviewed", summary: reason, findings, next_steps: [], raw_text: said },
  };
}
