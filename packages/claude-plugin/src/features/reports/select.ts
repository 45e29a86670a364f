import type { Workspace } from "@codex-cc/git-snapshot/internal/workspace";
import type { Report } from "@codex-cc/review-schema";
import { Failure, refusal } from "../../runtime/failure.ts";
import { quote } from "../../text/clip.ts";
import { listReports, readReport } from "../store/index.ts";
import type { ReportFilters } from "./options.ts";

export interface Selection {
  /** Newest first. */
  reports: Report[];
  warnings: string[];
  /** Some of the repository's reports may be left out. */
  isPartial: boolean;
}

/** The reports that the filters let through, or the one that `id` names. `id` may be empty. */
export function selectReports(
  home: string,
  workspace: Workspace,
  id: string,
  { limit, kind, branch }: ReportFilters,
): Selection {
  const isFiltered = (limit ?? kind ?? branch) !== undefined;
  if (id && id !== "latest") {
    if (isFiltered)
      throw refusal("An id names one report, so leave out --limit, --kind and --branch.");
    return { reports: [findReport(home, workspace, id)], warnings: [], isPartial: true };
  }
  const all = listReports(home, workspace);
  const reports = all.reports
    .filter((each) => each.kind === (kind ?? each.kind) && each.branch === (branch ?? each.branch))
    .slice(0, id ? 1 : limit);
  if (id && reports.length === 0)
    throw refusal(
      `This repository has no ${isFiltered ? "such " : ""}report, so none is the latest. codex-cc reports lists them.`,
    );
  return { reports, warnings: all.warnings, isPartial: isFiltered || id !== "" };
}

function findReport(home: string, workspace: Workspace, id: string): Report {
  const stored = readReport(home, workspace, id);
  if (stored.kind === "found") return stored.value;
  if (stored.kind === "damaged")
    throw new Failure(
      "state-damaged",
      `${stored.problem} Run the review again, or update codex-cc.`,
    );
  throw refusal(`This repository has no report ${quote(id)}. codex-cc reports lists them.`);
}
