import { join } from "node:path";
import type { Workspace } from "@codex-cc/git-snapshot/internal/workspace";
import { parseReport, type Report } from "@codex-cc/review-schema";
import { isId } from "../../state/id.ts";
import { stateFolderOf } from "../../state/layout.ts";
import { namesIn, readJson, type Stored, valueOf, warnOfDamage } from "../../state/read.ts";
import { writePrivate } from "../../state/write.ts";

export function saveReport(home: string, workspace: Workspace, report: Report): void {
  writePrivate(join(folderOf(home, workspace), `${report.id}.json`), `${JSON.stringify(report)}\n`);
}

export function readReport(home: string, workspace: Workspace, id: string): Stored<Report> {
  if (!isId(id)) return { kind: "missing" };
  return readJson(join(folderOf(home, workspace), `${id}.json`), parseReport);
}

/** The reports of all the repository's worktrees, newest first. */
export function listReports(
  home: string,
  workspace: Workspace,
): { reports: Report[]; warnings: string[] } {
  const folder = folderOf(home, workspace);
  const all = namesIn(folder)
    .filter((name) => name.endsWith(".json"))
    .map((name) => readJson(join(folder, name), parseReport));
  return {
    reports: all
      .flatMap((stored) => valueOf(stored) ?? [])
      .sort((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at)),
    warnings: warnOfDamage(all, "It was skipped."),
  };
}

function folderOf(home: string, { repository }: Workspace): string {
  return stateFolderOf(home, "reports", repository);
}
