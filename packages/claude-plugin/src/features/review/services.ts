import { findWorkspace, repositoryName } from "@codex-cc/git-snapshot/internal/workspace";
import type { Plan, Reviewer, Services } from "@codex-cc/review-engine";
import type { Report } from "@codex-cc/review-schema";
import type { Context } from "../../runtime/context.ts";
import { toFailure } from "../../runtime/failure.ts";
import { newId } from "../../state/id.ts";
import { openStore } from "../store/index.ts";
import { type NamedTarget, TEXT_NOT_SENT } from "./target.ts";
import { describeEditedRules, type ReviewTerms } from "./terms.ts";

const SOURCES = {
  snapshot: "working-tree",
  "working-tree": "working-tree",
  folder: "working-tree",
  index: "index",
  commit: "commit",
  proposal: "plan",
} as const;

interface ServiceOptions {
  named: NamedTarget;
  kind: Report["kind"];
  terms: ReviewTerms;
  reviewer: Reviewer;
}

/** What the review engine needs for one review. `store.warnings` names damaged findings and receipts. */
export function openServices(
  { named, kind, terms, reviewer }: ServiceOptions,
  { home, signal }: Pick<Context, "home" | "signal">,
): Services & { store: { warnings: string[] } } {
  const workspace = findWorkspace(named.target.root);
  const start = performance.now();
  return {
    store: openStore(home, workspace, terms.dismissals),
    reviewer,
    signal,
    async makeReport(plan, { content, error, hasAnswer }) {
      // Codex could not even be tried, so there is no review to keep.
      const failure = error && toFailure(error);
      if (failure && failure.exitCode !== 1 && !hasAnswer) throw failure;
      const now = new Date();
      const warnings = [
        ...(await listNotes(plan, named, terms, signal)),
        ...(content.warnings ?? []),
      ];
      return {
        schema_version: 1,
        id: newId(now),
        created_at: now.toISOString(),
        kind,
        repository: repositoryName(workspace),
        branch: named.branch,
        target: toReportTarget(named, content.coverage),
        duration_ms: Math.round(performance.now() - start),
        ...content,
        ...(warnings.length > 0 && { warnings }),
      };
    },
  };
}

/** What the user should know of a review's target and of the project's rules. */
export async function listNotes(
  plan: Plan,
  named: NamedTarget,
  { problems, warnings }: ReviewTerms,
  signal: AbortSignal,
): Promise<string[]> {
  const isTextDropped = plan.parts.length === 0 && plan.policy.focus.trim() !== "";
  const unreadRules = plan.parts.flatMap(({ instructions }) =>
    instructions.flatMap(({ problem }) => (problem ? `${problem} Its rules were not sent.` : [])),
  );
  return [
    ...(isTextDropped ? [TEXT_NOT_SENT] : []),
    ...problems.map((problem) => `${problem} The defaults were used.`),
    ...new Set(unreadRules),
    ...(named.notes ?? []),
    ...(await describeEditedRules(plan, signal)),
    ...warnings,
  ];
}

export function toReportTarget(
  { kind, target }: NamedTarget,
  coverage: Report["coverage"],
): Report["target"] {
  const files = coverage ?? [];
  return {
    kind,
    source: SOURCES[target.kind],
    base: "base" in target ? target.base : null,
    head: "head" in target ? target.head : null,
    files: files.length,
    unseen: files
      .filter(({ state }) => state === "skipped" || state === "unread")
      .map(({ path }) => path),
  };
}
