// What a review found, and what became of the findings before it.
import type { Report, ReportFinding } from "@codex-cc/review-schema";
import { shortList } from "../../text/lists.ts";
import {
  listUnder,
  type PresentFinding,
  quoteReason,
  renderFinding,
  summariseFinding,
} from "../findings/index.ts";

const MAX_LISTED = 30;

export function openFindingsOf({ findings }: Report): ReportFinding[] {
  return (findings ?? []).filter(({ status }) => status !== "dismissed");
}

/** Such as "Findings: 1 new, 0 still open, 2 resolved". Reports of the first release cannot say. */
export function countFindings(report: Report): string {
  const { findings, still_open: stillOpen, resolved } = report;
  if (!stillOpen || !resolved) return "";
  const open = openFindingsOf(report);
  const dismissed = (findings?.length ?? 0) - open.length;
  const added = open.filter(({ id = "" }) => !stillOpen.includes(id)).length;
  if (added + stillOpen.length + resolved.length + dismissed === 0) return "";
  const counts = `${added} new, ${stillOpen.length} still open, ${resolved.length} resolved`;
  return `Findings: ${counts}${dismissed > 0 ? `, ${dismissed} dismissed` : ""}`;
}

/** The review's open findings, whole. */
export function renderOpenFindings(report: Report): string[] {
  return openFindingsOf(report).map((finding, index) =>
    renderFinding(
      finding,
      index,
      report.still_open?.includes(finding.id ?? "") ? "still open" : "new",
    ),
  );
}

/** The rest, a line each. A report has only the ids of some, and `known` has their words. */
export function listOtherFindings(report: Report, known: PresentFinding[]): string[] {
  const { still_open: stillOpen = [], resolved = [], binding } = report;
  const findings = report.findings ?? [];
  const notRepeated = stillOpen.filter((id) => !findings.some((each) => each.id === id));
  const dismissed = findings
    .filter(({ status }) => status === "dismissed")
    .map((each) => summariseFinding(each, quoteReason(each.dismissal_reason)));
  const why = binding
    ? "This review did not settle these. If it was not of their code, give --base a commit from before them."
    : "A review of a plan, or with a focus or Claude's choice of model or effort, resolves nothing.";
  return [
    listUnder("Resolved", summariseIds(resolved, known)),
    listUnder("Still open from earlier reviews", summariseIds(notRepeated, known)),
    notRepeated.length > 0 ? why : "",
    listUnder("Dismissed, and not counted", shortList(dismissed, MAX_LISTED)),
  ];
}

export function summariseIds(ids: string[], known: PresentFinding[]): string[] {
  const lines = ids.map((id) => {
    const finding = known.find((each) => each.id === id);
    return finding ? summariseFinding(finding) : `- ${id}`;
  });
  return shortList(lines, MAX_LISTED);
}
