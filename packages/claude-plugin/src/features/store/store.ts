import type { Workspace } from "@codex-cc/git-snapshot/internal/workspace";
import {
  type SharedDismissal,
  type Store,
  upgradeEvent,
  withSharedDismissals,
} from "@codex-cc/review-engine";
import { tryWrite } from "../../state/write.ts";
import {
  hasAdoptedOlderReports,
  markOlderReportsAdopted,
  readEvents,
  saveEvents,
} from "./events.ts";
import {
  readOwedVersions,
  saveOwedVersions,
  readPassedWork,
  readReceipts,
  savePassedWork,
  saveReceipts,
} from "./ledger.ts";
import { listReports, saveReport } from "./reports.ts";

/** The review engine's store, in the state folder, with the `shared` dismissals that count. `warnings` grows as damaged files are met. */
export function openStore(
  home: string,
  workspace: Workspace,
  shared: SharedDismissal[],
): Store & { warnings: string[] } {
  const warnings: string[] = [];
  const noting = <Read extends { warnings: string[] }>(read: Read) => {
    warnings.push(...read.warnings.filter((warning) => !warnings.includes(warning)));
    return read;
  };
  return {
    warnings,
    readEvents: () =>
      withSharedDismissals(noting(readEvents(home, workspace)).events.map(upgradeEvent), shared),
    readUnadoptedReports: () =>
      hasAdoptedOlderReports(home, workspace) ? [] : listReports(home, workspace).reports,
    readReceipts: (path) => noting(readReceipts(home, workspace, path)).receipts,
    readPassed: () => readPassedWork(home, workspace.root),
    readOwedVersions: () => readOwedVersions(home, workspace.root),
    save: ({ events = [], receipts = [], passed, owedVersions, report, hasAdoptedReports }) =>
      tryWrite(() => {
        saveEvents(home, workspace, events);
        saveReceipts(home, workspace, receipts);
        if (passed) savePassedWork(home, workspace.root, passed);
        if (owedVersions) saveOwedVersions(home, workspace.root, owedVersions);
        if (report) saveReport(home, workspace, report);
        if (hasAdoptedReports) markOlderReportsAdopted(home, workspace);
      }).problem,
  };
}
