import { listTopFiles } from "@codex-cc/git-snapshot/internal/snapshots";
import { resolveTip } from "@codex-cc/git-snapshot/internal/history";
import type { Report } from "@codex-cc/review-schema";
import type { Format } from "../../options/table.ts";
import { newId } from "../../state/id.ts";
import { exportReports } from "./export.ts";

/** Stands for a review that ended before it had a report, since an empty export would read as an approval or break an upload. */
export async function exportFailure(
  cause: string,
  format: Format,
  directory: string,
  earlier: Report[] = [],
): Promise<string | undefined> {
  const now = new Date();
  // SARIF needs a file to show the failure at. What failed may be Git itself.
  const path = await findSomeFile(directory).catch(() => undefined);
  const report: Report = {
    schema_version: 1,
    id: newId(now),
    created_at: now.toISOString(),
    kind: "review",
    repository: "",
    branch: null,
    target: { kind: "branch", base: null, head: null, files: 0, unseen: [] },
    thread_id: null,
    usage: null,
    verdict: "not-reviewed",
    summary: cause,
    findings: [],
    next_steps: [],
    existing_files: path ? [{ path, lines: null }] : [],
  };
  return exportReports([...earlier, report], format);
}

async function findSomeFile(directory: string): Promise<string | undefined> {
  const head = await resolveTip(directory, "HEAD");
  return head ? (await listTopFiles(directory, head.commit))[0] : undefined;
}
