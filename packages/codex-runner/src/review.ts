import { resolve } from "node:path";
import { CodexError } from "./error.ts";
import type { ReviewTarget } from "./exec/arguments.ts";
import { runExec } from "./exec/run.ts";
import { parseLine } from "./lines.ts";
import { readReviewResult, type ReviewResult } from "./rollout/review-result.ts";
import type { RunOptions, Turn } from "./types.ts";

export interface ReviewOptions extends RunOptions {
  /** Codex does not check it: an unknown ref or an empty change still costs a model call. */
  target: ReviewTarget;
}

export interface ReviewTurn extends Turn {
  review: ReviewResult;
}

/** Runs Codex's built-in reviewer, always read-only. */
export async function runReview(options: ReviewOptions): Promise<ReviewTurn> {
  const { model, effort, profile, target } = options;
  if (!isTarget(target)) {
    const message =
      'target must be {kind: "uncommitted"}, {kind: "base", ref} or {kind: "commit", commit}.';
    throw new CodexError("invalid-input", message);
  }
  const cwd = resolve(options.cwd);
  const turn = await runExec(
    { cwd, sandbox: "read-only", work: { kind: "review", target }, model, effort, profile },
    options,
  );
  const structured = await readReviewResult(turn.threadId, options);
  const kind = isIncomplete(turn.message) ? "incomplete" : "text";
  return { ...turn, review: structured ?? { kind } };
}

function isTarget(target: ReviewTarget | undefined): boolean {
  if (target?.kind === "base") return Boolean(target.ref);
  return target?.kind === "commit" ? Boolean(target.commit) : target?.kind === "uncommitted";
}

function isIncomplete(message: string): boolean {
  const text = message
    .replace(/^\s*```\w*/, "")
    .replace(/```\s*$/, "")
    .trim();
  const start = text.search(/^\{|\{\s*"findings"/);
  if (start !== -1) return parseLine(text.slice(start, text.lastIndexOf("}") + 1)) === undefined;
  // Codex puts these words in place of an empty answer.
  return text === "" || /^(Review was interrupted|Reviewer failed to output)/.test(text);
}
