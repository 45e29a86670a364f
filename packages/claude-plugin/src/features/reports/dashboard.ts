import { homedir } from "node:os";
import { renderDashboard } from "@codex-cc/dashboard";
import {
  realPath,
  repositoryName,
  type Workspace,
} from "@codex-cc/git-snapshot/internal/workspace";
import type { Context } from "../../runtime/context.ts";
import { readFindings, toPresentFindings } from "../findings/index.ts";
import { knownPathsOf } from "../../state/identity.ts";
import { listReports } from "../store/index.ts";
import type { Selection } from "./select.ts";

export async function writeDashboard(
  workspace: Workspace,
  { reports, warnings, isPartial }: Selection,
  context: Context,
): Promise<string> {
  const followed = await readFindings(context, workspace);
  const histories = new Map(followed.findings.map(({ tracked }) => [tracked.id, tracked.history]));
  const findings = toPresentFindings(followed.findings).map((finding) => ({
    ...finding,
    history: histories.get(finding.id) ?? [],
  }));
  const checkouts = [workspace.repository, workspace.root].flatMap((path) =>
    knownPathsOf(context.home, path),
  );
  return renderDashboard({
    repository: repositoryName(workspace),
    reports: isPartial ? listReports(context.home, workspace).reports : reports,
    shown: isPartial ? new Set(reports.map(({ id }) => id)) : undefined,
    findings,
    warnings: [...warnings, ...followed.warnings],
    privateFolders: {
      [homedir()]: "~",
      [realPath(homedir())]: "~",
      [context.home]: "<state folder>",
      ...Object.fromEntries(checkouts.map((path) => [path, "."])),
    },
    generatedAt: new Date(),
  });
}
