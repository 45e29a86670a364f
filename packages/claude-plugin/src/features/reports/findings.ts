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

/** Such as "Findings: 1 new, 0 still open, 2 resolved". Reports of the first release lack these counts. */
export function countFindings(report: Report): string {
  const { findings, still_open: stillOpen, resolved } = report;
  if (!stillOpen || !resolved) return "";
  const open = openFindingsOf(report);
  const dismissed = (findings?.length ?? 0) - open.length;
  const added = open.filter(({ id = "" }) => !stillOpen.includes(id)).length;
  if (added + stillOpen.length + resolved.length + dismissed === 0) return "";
  const withdrawn = report.withdrawn?.length ?? 0;
  const counts = [
    `${added} new, ${stillOpen.length} still open, ${resolved.length - withdrawn} resolved`,
    withdrawn > 0 && `${withdrawn} withdrawn`,
    dismissed > 0 && `${dismissed} dismissed`,
  ];
  return `Findings: ${counts.filter(Boolean).join(", ")}`;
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

/** The other findings, a line each. Where the report has only an id, the title comes from `known`. */
export function listOtherFindings(report: Report, known: PresentFinding[]): string[] {
  const { still_open: stillOpen = [], binding } = report;
  const findings = report.findings ?? [];
  const notRepeated = stillOpen.filter((id) => !findings.some((each) => each.id === id));
  const dismissed = findings
    .filter(({ status }) => status === "dismissed")
    .map((each) => summariseFinding(each, quoteReason(each.dismissal_reason)));
  const why = binding
    ? "This review did not settle these. If it was not of their code, give --base a commit from before them."
    : "A review of a plan, or with a focus or Claude's choice of model or effort, resolves nothing.";
  return [
    ...listClosed(report, known).map(({ heading, lines }) => listUnder(heading, lines)),
    listUnder("Still open from earlier reviews", summariseIds(notRepeated, known)),
    notRepeated.length > 0 ? why : "",
    listUnder("Dismissed, and not counted", shortList(dismissed, MAX_LISTED)),
  ];
}

/** What a review closed, so that a withdrawal never looks like a fix. */
export function listClosed(
  { resolved = [], withdrawn = [] }: Report,
  known: PresentFinding[],
): { heading: string; lines: string[] }[] {
  const reasons = new Map(withdrawn.map(({ id, reason }) => [id, reason]));
  const fixed = resolved.filter((id) => !reasons.has(id));
  return [
    { heading: "Resolved", lines: summariseIds(fixed, known) },
    { heading: "Withdrawn by Codex", lines: summariseIds([...reasons.keys()], known, reasons) },
  ].filter(({ lines }) => lines.length > 0);
}

export function summariseIds(
  ids: string[],
  known: PresentFinding[],
  reasons?: Map<string, string>,
): string[] {
  const lines = ids.map((id) => {
    const finding = known.find((each) => each.id === id);
    const remark = quoteReason(reasons?.get(id));
    return finding ? summariseFinding(finding, remark) : `- ${id} ${remark}`.trim();
  });
  return shortList(lines, MAX_LISTED);
}
