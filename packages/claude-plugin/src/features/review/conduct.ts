import { findWorkspace, repositoryName } from "@codex-cc/git-snapshot/internal/workspace";
import { type Conclusion, conductReview, type ReviewSettings } from "@codex-cc/review-engine";
import type { Report } from "@codex-cc/review-schema";
import { type Failure, toFailure } from "../../runtime/failure.ts";
import { newId } from "../../state/id.ts";
import { tryWrite } from "../../state/write.ts";
import { dateEvents, saveEvents } from "../findings/index.ts";
import { saveReceipts } from "../receipts/index.ts";
import { saveReport } from "../saved-reports/index.ts";
import type { PreparedReview } from "./prepare.ts";
import type { NamedTarget } from "./target.ts";

const SOURCES = {
  snapshot: "working-tree",
  "working-tree": "working-tree",
  folder: "working-tree",
  index: "index",
  commit: "commit",
  proposal: "plan",
} as const;

export interface Reviewed extends Omit<Conclusion, "content" | "error" | "events"> {
  report: Report;
  /** Why a part got no usable answer. */
  failure: Failure | undefined;
  /** A review with nothing to send leaves no record. */
  isSaved: boolean;
  saveProblem: string | undefined;
}

/** Runs a plan, and saves its report, findings and receipts. It throws only if Codex could not be tried, or the user stopped it. */
export async function reviewAndSave(
  { named, plan, findAccess, followed, notes }: PreparedReview,
  { kind, home }: { kind: Report["kind"]; home: string },
  settings: Omit<ReviewSettings, "findAccess">,
): Promise<Reviewed> {
  const { content, error, events, ...conclusion } = await conductReview(plan, {
    ...settings,
    findAccess,
  });
  const failure = error && toFailure(error);
  if (failure && failure.exitCode !== 1 && !conclusion.hasAnswer) throw failure;

  const now = new Date();
  const workspace = findWorkspace(plan.target.root);
  const warnings = [...notes, ...(content.warnings ?? [])];
  // One that is put back in the working tree may still be in what was reviewed.
  const putBack = followed.putBack.filter(
    (id) => !plan.earlier.placed.some(({ tracked }) => tracked.id === id),
  );
  const report: Report = {
    schema_version: 1,
    id: newId(now),
    created_at: now.toISOString(),
    kind,
    repository: repositoryName(workspace),
    branch: named.branch,
    target: toReportTarget(named, content.coverage),
    ...content,
    ...(warnings.length > 0 && { warnings }),
    resolved: [...putBack, ...(content.resolved ?? [])],
  };
  const isWorthSaving = plan.parts.length + events.length > 0 || report.verdict === "not-reviewed";
  const save = () => {
    saveEvents(home, workspace, dateEvents(events, report));
    // After the findings, so that no receipt is ever without the finding that suspends it.
    saveReceipts(home, workspace, conclusion.receipts, plan.policy.rules.stamp);
    saveReport(home, workspace, report);
  };
  const saveProblem = isWorthSaving ? tryWrite(save).problem : undefined;
  return { ...conclusion, report, failure, isSaved: isWorthSaving && !saveProblem, saveProblem };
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
