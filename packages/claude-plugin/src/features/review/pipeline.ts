import type { CodexEvent } from "@codex-cc/codex-runner";
import { findWorkspace, repositoryName } from "@codex-cc/git-snapshot/internal";
import type { Report } from "@codex-cc/review-schema";
import { lastWordsOf, usageOf } from "../../codex/results.ts";
import type { CodexSettings } from "../../codex/settings.ts";
import type { Failure } from "../../runtime/failure.ts";
import { toFailure } from "../../runtime/failure.ts";
import { newId } from "../../state/id.ts";
import { tryWrite } from "../../state/write.ts";
import { saveReport } from "../reports/index.ts";
import { groundFindings } from "./grounding.ts";
import { awaitProof } from "./proof.ts";
import type { Answer, Reviewer } from "./reviewers.ts";
import { sourcesOf } from "./sources.ts";
import type { Target } from "./target.ts";
import { failed, judge, type Judgement } from "./verdict.ts";

export interface Reviewed {
  report: Report;
  /** Why there was no usable answer. The report is then `not-reviewed`. */
  failure: Failure | undefined;
  /** Why the report could not be saved. */
  unsaved: string | undefined;
}

/**
 * The one path of every review: ask, look for proof, ground the findings, judge, and save the report.
 * It throws only if no review was attempted, or the user stopped it.
 */
export async function conductReview(
  target: Target,
  reviewer: Reviewer,
  settings: CodexSettings,
  { home, signal }: { home: string; signal: AbortSignal },
): Promise<Reviewed> {
  const sources = sourcesOf(target, signal);
  const proof = awaitProof(target, sources, reviewer);
  const isGate = reviewer.kind === "gate";
  let threadId: string | null = null;
  const onEvent = async (event: CodexEvent) => {
    if (event.type === "thread.started" && !isGate) threadId = event.thread_id;
    await settings.onEvent?.(event);
    await proof.watch(event);
  };

  let answer: Answer | undefined;
  let judgement: Judgement;
  try {
    answer = await reviewer.ask({ ...settings, onEvent });
    const claimed = answer.kind === "review" ? answer.review.findings : [];
    const findings = await groundFindings(claimed, target.root, sources);
    judgement = judge({ answer, findings, wasRead: proof.isGiven(), isGate });
  } catch (error) {
    const failure = toFailure(error);
    if (signal.aborted || failure.exitCode !== 1) throw failure;
    judgement = failed(failure, answer?.turn.message ?? lastWordsOf(error));
  }

  const report: Report = {
    ...newReport(reviewer.kind, target, [...reviewer.unseen, ...proof.unread()]),
    thread_id: threadId,
    usage: usageOf(answer?.turn),
    ...judgement.result,
  };
  const { problem: unsaved } = tryWrite(() => saveReport(home, findWorkspace(target.root), report));
  return { report, failure: judgement.failure, unsaved };
}

/** The report on an empty target. It has no verdict, because nobody gave one. */
export function emptyReport(kind: Report["kind"], target: Target): Report {
  const result = { verdict: null, summary: "Nothing to review.", findings: [], next_steps: [] };
  return { ...newReport(kind, target, []), thread_id: null, usage: null, ...result };
}

function newReport(kind: Report["kind"], target: Target, unseen: string[]) {
  const now = new Date();
  const { base, head, changes } = target;
  return {
    schema_version: 1 as const,
    id: newId(now),
    created_at: now.toISOString(),
    kind,
    repository: repositoryName(findWorkspace(target.root)),
    branch: target.branch,
    target: { kind: target.kind, base, head, files: changes.length, unseen },
  };
}
