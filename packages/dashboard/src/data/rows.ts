// What the page carries, and all that its script needs to draw it again under other filters.
import type { Finding, Report, Severity } from "@codex-cc/review-schema";

export type Status = "open" | "dismissed" | "resolved";

export interface PageData {
  /** Newest first. */
  reviews: ReviewRow[];
  /** The open ones first, by severity, and then the most recently closed. */
  findings: FindingRow[];
  /** Each file that reviews were to read, with their positions in `reviews`. */
  files: [path: string, reviews: number[]][];
}

export interface FindingRow extends Finding {
  /** Unique in the page. */
  key: number;
  /** A finding of the first release may have none. */
  id: string | null;
  /** Of an `untracked` finding, only its report is known. */
  status: Status | "withdrawn" | "untracked";
  grounded: boolean;
  /** The sentence on the user's words that it rests on. May be empty. */
  quote: string;
  excerpt: string | null;
  /** Where it was last reported. */
  branch: string;
  linesChanged: boolean;
  /** Why it was dismissed or withdrawn. */
  reason: string;
  /** Those of the reviews that reported it. */
  paths: string[];
  branches: string[];
  kinds: Report["kind"][];
  /** What each of them rated it, oldest first. */
  ratings: [time: number, severity: Severity][];
  /** The latest review that reported it. */
  report: string | null;
  /** When it was opened, closed, opened again and so on. */
  openedAndClosedAt: number[];
}

export type Outcome =
  | "approved"
  | "needs-attention"
  /** `needs-attention`, with no finding to say why. */
  | "unexplained"
  | "not-reviewed"
  | "text-only";

/** A finding as it stood at one review. A later review may word and rate it differently. */
export interface Mention extends Pick<FindingRow, "id" | "severity" | "title"> {
  /** The `key` of its row. */
  finding: number;
  /** `found` is for reports that do not say whether it was new. */
  state: "new" | "still open" | "resolved" | "withdrawn" | "dismissed" | "found";
  location: string;
}

export interface ReviewRow extends Pick<Report, "id" | "kind" | "usage" | "summary"> {
  time: number;
  durationMs: number | null;
  model: string | null;
  /** `null` unless it was of a stop, and its report says. */
  hasBlocked: boolean | null;
  isBlockedForEdits: boolean;
  isOfPlan: boolean;
  branch: string;
  outcome: Outcome;
  /** It gave no clear answer, and no later review has covered its files. */
  isOutstanding: boolean;
  target: string;
  /** Counts of files. `reviewed` is `null` where the report does not say. */
  coverage: { reviewed: number | null; earlier: number; skipped: number; unread: number };
  /** Further paragraphs, such as next steps and the names of unread files. */
  notes: { heading: string; text: string }[];
  mentions: Mention[];
}

/** It gave a verdict, and findings for any objection. */
export function hasClearAnswer({ outcome }: Pick<ReviewRow, "outcome">): boolean {
  return outcome === "approved" || outcome === "needs-attention";
}

export function hasCompleted(review: Pick<ReviewRow, "outcome">): boolean {
  return hasClearAnswer(review) || review.outcome === "unexplained";
}
