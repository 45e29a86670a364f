import { findWorkspace, repositoryName } from "@codex-cc/git-snapshot/internal";
import {
  type Conclusion,
  conductReview,
  type Plan,
  type ReviewSettings,
} from "@codex-cc/review-engine";
import type { Report } from "@codex-cc/review-schema";
import { type Failure, toFailure } from "../../runtime/failure.ts";
import { newId } from "../../state/id.ts";
import { tryWrite } from "../../state/write.ts";
import { saveReport } from "../reports/index.ts";
import type { NamedTarget } from "./target.ts";

export interface Reviewed extends Omit<Conclusion, "content" | "error"> {
  report: Report;
  /** Why a part got no usable answer. */
  failure: Failure | undefined;
  /** A review with nothing to send leaves no record. */
  isSaved: boolean;
  saveProblem: string | undefined;
}

/** Runs a plan and saves its report. It throws only if Codex could not be tried, or the user stopped it. */
export async function reviewAndSave(
  plan: Plan,
  { kind, named, home }: { kind: Report["kind"]; named: NamedTarget; home: string },
  settings: ReviewSettings,
): Promise<Reviewed> {
  const { content, error, ...conclusion } = await conductReview(plan, settings);
  const failure = error && toFailure(error);
  if (failure && failure.exitCode !== 1 && !conclusion.hasAnswer) throw failure;

  const now = new Date();
  const workspace = findWorkspace(plan.target.root);
  const report: Report = {
    schema_version: 1,
    id: newId(now),
    created_at: now.toISOString(),
    kind,
    repository: repositoryName(workspace),
    branch: named.branch,
    target: toReportTarget(named, content.coverage),
    ...content,
  };
  const isWorthSaving = plan.parts.length > 0 || report.verdict === "not-reviewed";
  const saveProblem = isWorthSaving
    ? tryWrite(() => saveReport(home, workspace, report)).problem
    : undefined;
  return { ...conclusion, report, failure, isSaved: isWorthSaving && !saveProblem, saveProblem };
}

export function toReportTarget(
  { kind, target }: NamedTarget,
  coverage: Report["coverage"],
): Report["target"] {
  const files = coverage ?? [];
  return {
    kind,
    base: "base" in target ? target.base : null,
    head: "head" in target ? target.head : null,
    files: files.length,
    unseen: files
      .filter(({ state }) => state === "skipped" || state === "unread")
      .map(({ path }) => path),
  };
}
