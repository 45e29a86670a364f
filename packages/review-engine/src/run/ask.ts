// The two ways to ask Codex for a review. Both yield the same kind of answer.
import type { ReviewFinding, RunOptions, Turn } from "@codex-cc/codex-runner";
import {
  type Access,
  findJsonBlock,
  runReviewWithInstructions,
  runTaskWithAccess,
  withoutNotify,
  withoutRemoteTools,
} from "@codex-cc/codex-runner/internal";
import {
  type Finding,
  parseReview,
  type Review,
  reviewOutputSchema,
  ReviewSchemaError,
  severities,
} from "@codex-cc/review-schema";
import {
  type FollowUp,
  followUpSchema,
  toOutputSchema,
  withdrawingSchema,
} from "@codex-cc/review-schema/internal";
import type { Part } from "../plan/plan.ts";
import type { Policy } from "../policy.ts";

export type Answer =
  | { kind: "review"; review: FollowUp }
  /** The built-in reviewer's prose, with no structure. */
  | { kind: "prose" }
  /** Empty or interrupted. */
  | { kind: "incomplete" }
  | { kind: "wrong-shape"; problem: string };

/** Throws a `CodexError` if the run fails. */
export function askCodex(
  part: Part,
  { reviewer, isEphemeral }: Policy,
  options: RunOptions,
  access: Access,
): Promise<{ turn: Turn; answer: Answer }> {
  return reviewer === "built-in"
    ? askBuiltIn(part.prompt, options, access)
    : askStructured(part, isEphemeral, options, access);
}

async function askBuiltIn(
  prompt: string,
  options: RunOptions,
  access: Access,
): Promise<{ turn: Turn; answer: Answer }> {
  const { review: result, ...turn } = await runReviewWithInstructions(
    { ...options, prompt },
    access,
  );
  if (result.kind !== "structured")
    return { turn, answer: { kind: result.kind === "text" ? "prose" : "incomplete" } };
  const review: Review = {
    verdict: result.correct ? "approve" : "needs-attention",
    summary: result.explanation,
    findings: result.findings.map(toFinding),
    next_steps: [],
  };
  return { turn, answer: { kind: "review", review } };
}

async function askStructured(
  { prompt, offers }: Part,
  ephemeral: boolean,
  options: RunOptions,
  access: Access,
): Promise<{ turn: Turn; answer: Answer }> {
  const followUp = offers.some(({ canWithdraw }) => canWithdraw)
    ? withdrawingSchema
    : followUpSchema;
  const { output: answer, ...turn } = await runTaskWithAccess(
    {
      ...options,
      sandbox: "read-only",
      prompt,
      ephemeral,
      outputSchema: offers.length > 0 ? toOutputSchema(followUp) : reviewOutputSchema(),
      parseOutput: readAnswer,
    },
    // A notification is for a thread that the user could go to.
    withoutRemoteTools(ephemeral ? withoutNotify(access) : access),
  );
  return { turn, answer };
}

/** It does not throw for a wrong shape, because the turn and its usage would be lost. */
function readAnswer(message: string): Answer {
  if (message.trim() === "") return { kind: "incomplete" };
  try {
    return {
      kind: "review",
      review: findJsonBlock(message, withdrawingSchema) ?? parseReview(message),
    };
  } catch (error) {
    if (!(error instanceof ReviewSchemaError)) throw error;
    return { kind: "wrong-shape", problem: error.message };
  }
}

function toFinding({
  title,
  body,
  priority,
  confidence,
  path,
  lineStart,
  lineEnd,
}: ReviewFinding): Finding {
  return {
    severity: severities[Math.max(priority, 0)] ?? "low",
    // The severity says the same.
    title: title.replace(/^\[P\d\]\s*/, ""),
    body,
    file: path,
    line_start: lineStart,
    line_end: lineEnd,
    // Codex keeps it as a 32-bit float, and does not check its range.
    confidence: Math.min(Math.max(Math.round(confidence * 100) / 100, 0), 1),
    recommendation: "",
  };
}
