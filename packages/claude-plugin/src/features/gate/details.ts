import {
  type CheckedFinding,
  type GateState,
  isKnownSecret,
  type Reviewed,
  type StopOutcome,
  type StopResult,
} from "@codex-cc/review-engine";
import { describeQuote, type FileCoverage, type RequestQuote } from "@codex-cc/review-schema";
import { asSlashCommand } from "../../options/suggest-command.ts";
import { oneLine } from "../../text/clip.ts";
import {
  type PresentFinding,
  suggestDismissing,
  summariseFinding,
  toPresentFindings,
} from "../findings/index.ts";
import { countFindings, listClosed, nameUnseenFiles, openFindingsOf } from "../reports/index.ts";

/** All that the gate's messages say of a review. */
export interface ReviewDetails {
  /** `null` where there is no snapshot to count them in, or the answer is from an earlier stop. */
  files: { reviewed: number; earlier: number; uncommitted: string[] } | null;
  /** At least one part got a valid answer. */
  hasAnswer: boolean;
  /** Lines that name the unread and skipped files. */
  unseen: string[];
  warnings: string[];
  /** Why earlier findings still stand. Empty if none does. */
  summary: string;
  hasUsersFindings: boolean;
  findings: {
    /** The open ones of this review, a line each. */
    lines: string[];
    /** Those that are Claude's to answer, with what Codex says of them. */
    texts: string[];
    /** Empty unless earlier findings play a part. */
    counts: string;
    closed: { heading: string; lines: string[] }[];
    howToDismiss: string;
  };
  reportId: string | null;
}

/** `result` has allowed for later edits, and `state` is from before the stop. Returns nothing if there is no answer of Codex's to show. */
export function detailsOf(
  outcome: StopOutcome,
  result: StopResult,
  state: GateState,
  warnings: string[],
): ReviewDetails | undefined {
  const { reviewed, followed, usersFindings, spared } = outcome;
  const known = toPresentFindings(followed.findings);
  const standing = objectionsOf(result);
  if (!reviewed) return standing[0] ? detailsOfLastAnswer(standing, known) : undefined;
  const misquoting = openFindingsOf(reviewed.report).flatMap(({ id = "", quote_verified }) =>
    quote_verified === false && !standing.includes(id) ? id : [],
  );
  const notClaudes = new Map([
    ...spared.map((id) => [id, "new since the block, and below high"] as const),
    ...misquoting.map((id) => [id, "quotes words that are not in your request"] as const),
    ...usersFindings.map((id) => [id, "not in Claude's change"] as const),
    ...objectionsOf(outcome.result).flatMap((id) =>
      standing.includes(id) ? [] : [[id, "edited or closed since"] as const],
    ),
  ]);
  return detailsOfReview(reviewed, { known, notClaudes }, state, warnings);
}

function objectionsOf(result: StopResult): string[] {
  return result.kind === "rejected" ? result.objections.ids : [];
}

/** `notClaudes` maps the findings that Claude is not given to the reason. */
function detailsOfReview(
  { report: whole, reported, hasAnswer, isSaved }: Reviewed,
  { known, notClaudes }: { known: PresentFinding[]; notClaudes: Map<string, string> },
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
  const uncommitted = (coverage ?? []).flatMap(({ path, reason }) =>
    reason === "stand-in" ? path : [],
  );
  return {
    files: coverage
      ? { reviewed: inState("reviewed"), earlier: inState("earlier"), uncommitted }
      : null,
    hasAnswer,
    unseen: nameUnseenFiles((coverage ?? []).filter((file) => !isKnownSecret(file, state))),
    warnings: [...warnings, ...moreWarnings],
    summary: stillOpen.length > 0 ? report.summary : "",
    hasUsersFindings: notClaudes.size > 0,
    findings: {
      lines: open.map((finding) =>
        summariseFinding(finding, notClaudes.get(finding.id ?? "") ?? recallRequest(finding)),
      ),
      texts: open.flatMap(({ id = "", ...finding }) =>
        notClaudes.has(id) ? [] : explainFinding({ id, ...finding }, stillOpen.includes(id)),
      ),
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
    hasUsersFindings: false,
    findings: {
      lines: open.map((finding) => summariseFinding(finding, recallRequest(finding))),
      texts: open.map((finding) => explainFinding(finding, true)),
      counts: "",
      closed: [],
      howToDismiss: suggestDismissing(ids, asSlashCommand),
    },
    reportId: open[0]?.reports.at(-1) ?? null,
  };
}

function recallRequest({ request_quote: quote, quote_verified }: RequestQuote): string {
  return quote && quote_verified ? `you asked: "${oneLine(quote, 100)}"` : "";
}

/** Two lines, since the user sees them too. Claude can read the code for itself. */
function explainFinding(finding: CheckedFinding & { id: string }, isStillOpen: boolean): string {
  const { body, recommendation } = finding;
  const quote = oneLine(describeQuote(finding), 500);
  const advice = recommendation.trim() && ` Recommendation: ${oneLine(recommendation, 1000)}`;
  return `${summariseFinding(finding, isStillOpen ? "still open" : "")}\n  ${quote && `${quote} `}${oneLine(body, 2000)}${advice}`;
}
