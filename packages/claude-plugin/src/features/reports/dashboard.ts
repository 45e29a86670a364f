import { homedir } from "node:os";
import { renderDashboard } from "@codex-cc/dashboard";
import { realPath, repositoryName, type Workspace } from "@codex-cc/git-snapshot/internal";
import type { Report } from "@codex-cc/review-schema";
import type { Context } from "../../runtime/context.ts";
import { followFindings, toPresentFindings } from "../findings/index.ts";

/** With `isOneReport`, the page has only the findings of that report. */
export async function writeDashboard(
  workspace: Workspace,
  { reports, warnings }: { reports: Report[]; warnings: string[] },
  isOneReport: boolean,
  context: Context,
): Promise<string> {
  const followed = await followFindings(context, workspace, isOneReport ? {} : { reports });
  const histories = new Map(followed.findings.map(({ tracked }) => [tracked.id, tracked.history]));
  const findings = toPresentFindings(followed.findings)
    .filter((finding) => !isOneReport || finding.reports.includes(reports[0]?.id ?? ""))
    .map((finding) => ({ ...finding, history: histories.get(finding.id) ?? [] }));
  return renderDashboard({
    repository: repositoryName(workspace),
    reports,
    findings,
    warnings: [...warnings, ...followed.warnings],
    privateFolders: {
      [homedir()]: "~",
      [realPath(homedir())]: "~",
      [context.home]: "<state folder>",
      [workspace.repository]: ".",
      [workspace.root]: ".",
    },
    generatedAt: new Date(),
  });
}
