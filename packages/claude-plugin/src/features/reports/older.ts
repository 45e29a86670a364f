import { hasSnapshot, resolveCommit } from "@codex-cc/git-snapshot";
import type { Workspace } from "@codex-cc/git-snapshot/internal/workspace";
import { findExistingFiles } from "@codex-cc/review-engine";
import type { Report } from "@codex-cc/review-schema";

/** Adds the `existing_files` that SARIF needs and an older report lacks. `HEAD` stands in for content that is gone. */
export async function withExistingFiles(
  report: Report,
  { root, inGit }: Workspace,
  signal: AbortSignal,
): Promise<Report> {
  if (report.existing_files || !inGit) return report;
  const { head } = report.target;
  const tree =
    head && (await hasSnapshot(root, head, { signal }))
      ? head
      : (await resolveCommit(root, "HEAD", { signal }))?.tree;
  if (!tree) return report;
  return { ...report, existing_files: await findExistingFiles(root, tree, report, signal) };
}
