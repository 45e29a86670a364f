import { resolve } from "node:path";
import type { Access } from "./access/access.ts";
import { resolveAccess } from "./access/resolve.ts";
import { CodexError } from "./error.ts";
import { type ReviewTarget, withoutRemoteTools } from "./exec/arguments.ts";
import { usageSince } from "./exec/outcome.ts";
import { NO_USAGE, runExec } from "./exec/run.ts";
import { findChildThread } from "./rollout/records.ts";
import { readReviewResult, type ReviewResult } from "./rollout/review-result.ts";
import { readThreadHistory } from "./rollout/thread.ts";
import { noticeSandboxFailure } from "./sandbox.ts";
import type { RunOptions, Turn, Usage } from "./types.ts";

export interface ReviewOptions extends RunOptions {
  /** Codex does not check it: an unknown ref or an empty change still costs a model call. */
  target: ReviewTarget;
}

export interface ReviewTurn extends Turn {
  review: ReviewResult;
}

/** Runs Codex's built-in reviewer, always read-only, and with no web search or connector. */
export async function runReview(options: ReviewOptions): Promise<ReviewTurn> {
  const { target } = options;
  if (!isTarget(target)) {
    const message =
      'target must be {kind: "uncommitted"}, {kind: "base", ref} or {kind: "commit", commit}.';
    throw new CodexError("invalid-input", message);
  }
  const readOnly = { sandbox: "read-only", network: false, addDirs: [] } as const;
  const access = await resolveAccess({ ...options, ...readOnly });
  return noticeSandboxFailure(options, (watched) => runReviewer(watched, access, target));
}

/** Without a `target`, the reviewer applies its own rubric to what `prompt` gives or tells it to read. */
export async function runReviewer(
  options: RunOptions & { prompt?: string },
  granted: Access,
  target?: ReviewTarget,
): Promise<ReviewTurn> {
  const { model, effort, profile } = options;
  const access = withoutRemoteTools(granted);
  const cwd = resolve(options.cwd);
  const turn = await runExec(
    { cwd, sandbox: "read-only", access, work: { kind: "review", target }, model, effort, profile },
    options,
    target ? {} : { prompt: options.prompt, needsWholePrompt: true },
  );
  const [review, usage] = await Promise.all([
    readReviewResult(turn, options),
    turn.usage ?? readReviewerUsage(turn.threadId, options),
  ]);
  return { ...turn, review, usage };
}

/** The events of a review give its usage as zeros. */
async function readReviewerUsage(threadId: string, options: RunOptions): Promise<Usage | null> {
  const child = await findChildThread(threadId, options);
  if (child === undefined) return null;
  return usageSince(NO_USAGE, (await readThreadHistory(child, options)).usage ?? undefined);
}

function isTarget(target: ReviewTarget | undefined): boolean {
  if (target?.kind === "base") return Boolean(target.ref);
  return target?.kind === "commit" ? Boolean(target.commit) : target?.kind === "uncommitted";
}
