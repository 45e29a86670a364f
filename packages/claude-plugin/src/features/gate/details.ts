import {
  type GateState,
  isKnownSecret,
  type Reviewed,
  type StopOutcome,
} from "@codex-cc/review-engine";
import type { FileCoverage } from "@codex-cc/review-schema";
import { asSlashCommand } from "../../options/suggest-command.ts";
import {
  type PresentFinding,
  renderFinding,
  suggestDismissing,
  summariseFinding,
  toPresentFindings,
} from "../findings/index.ts";
import {
  countFindings,
  listClosed,
  nameUnseenFiles,
  openFindingsOf,
  renderOpenFindings,
} from "../reports/index.ts";

/** All that the gate's messages say of a review. */
export interface ReviewDetails {
  /** `null` where there is no snapshot to count them in, or the answer is from an earlier stop. */
  files: { reviewed: number; earlier: number } | null;
  /** At least one part got a valid answer. */
  hasAnswer: boolean;
  /** Lines that name the unread and skipped files. */
  unseen: string[];
  warnings: string[];
  summary: string;
  findings: {
    /** The open ones of this review, a line each, and whole. */
    lines: string[];
    texts: string[];
    /** Empty unless earlier findings play a part. */
    counts: string;
    closed: { heading: string; lines: string[] }[];
    howToDismiss: string;
  };
  reportId: string | null;
}

/** `state` is from before the stop. Returns nothing if there is no answer of Codex's to show. */
export function detailsOf(
  { result, reviewed, followed }: StopOutcome,
  state: GateState,
  warnings: string[],
): ReviewDetails | undefined {
  const known = toPresentFindings(followed.findings);
  if (reviewed) return detailsOfReview(reviewed, known, state, warnings);
  return result.kind === "rejected" ? detailsOfLastAnswer(result.objections.ids, known) : undefined;
}

function detailsOfReview(
  { report: whole, reported, hasAnswer, isSaved }: Reviewed,
  known: PresentFinding[],
  state: GateState,
  moreWarnings: string[],
): ReviewDetails {
  // Those of files that were not sent have been shown before, and those of the user get one line.
  const isNews = (id = "") => reported.includes(id) && !state.handed_over.includes(id);
  const report = { ...whole, findings: whole.findings?.filter(({ id }) => isNews(id)) ?? null };
  const { coverage, resolved = [], still_open: stillOpen = [], warnings = [] } = report;
  const open = openFindingsOf(report);
  const ids = open.flatMap(({ id }) => id ?? []);
  const hasEarlier =
    resolved.length + stillOpen.length > 0 || open.length !== report.findings?.length;
  const inState = (wanted: FileCoverage["state"]) =>
    coverage?.filter((file) => file.state === wanted).length ?? 0;
  return {
    files: coverage ? { reviewed: inState("reviewed"), earlier: inState("earlier") } : null,
    hasAnswer,
    unseen: nameUnseenFiles((coverage ?? []).filter((file) => !isKnownSecret(file, state))),
    warnings: [...warnings, ...moreWarnings],
    summary: report.summary,
    findings: {
      lines: open.map((finding) => summariseFinding(finding)),
      texts: renderOpenFindings(report),
      counts: hasEarlier ? countFindings(report) : "",
      closed: listClosed(report, known),
      howToDismiss: isSaved && ids.length > 0 ? suggestDismissing(ids, asSlashCommand) : "",
    },
    reportId: isSaved ? report.id : null,
  };
}

/** For a block that repeats Codex's last answer, of which the findings `ids` still stand. */
function detailsOfLastAnswer(ids: string[], known: PresentFinding[]): ReviewDetails {
  const open = known.filter(({ id }) => ids.includes(id));
  return {
    files: null,
    hasAnswer: true,
    unseen: [],
    warnings: [],
    summary:
      "Codex has heard your answer and did not withdraw these findings. No file has changed since, so it was not asked again.",
    findings: {
      lines: open.map((finding) => summariseFinding(finding)),
      texts: open.map((finding, index) => renderFinding(finding, index, "still open")),
      counts: "",
      closed: [],
      howToDismiss: suggestDismissing(ids, asSlashCommand),
    },
    reportId: open[0]?.reports.at(-1) ?? null,
  };
}
