import * as z from "zod/mini";
import { withdrawalSchema } from "./follow-up.ts";
import { type Finding, findingShape, reviewShape, type Verdict } from "./review.ts";

export const REPORT_VERSION = 1;

/** Set on a finding that rests on what the user asked for. */
export interface RequestQuote {
  /** The user's words, as the reviewer quotes them. */
  request_quote?: string | undefined;
  /** Whether the user did write them. If not, the finding holds nothing back. */
  quote_verified?: boolean | undefined;
}

/** A finding that has been checked against the reviewed code. */
export interface ReportFinding extends Finding, RequestQuote {
  /** Whether the file and lines exist in the reviewed tree, or the change deleted them. */
  grounded: boolean;
  /** The lines from `line_start` on, joined by "\n". A long range may be cut short. */
  excerpt: string | null;
  /** A hash of the file and the excerpt, which `compareReports` goes by. Unique within a report. */
  fingerprint: string;
  /** Unique in the repository, and kept by a repeat. Older reports lack this and the rest. */
  id?: string;
  /** As of this review. A `dismissed` finding does not count for the verdict. */
  status?: "open" | "dismissed";
  /** Why the user dismissed it. It may be empty. */
  dismissal_reason?: string;
}

/** What became of one changed file. */
export interface FileCoverage {
  path: string;
  /** The file's earlier path, if the change renames it. */
  renamed_from?: string | undefined;
  /**
   * - `reviewed`: all of its diff was in prompts that got a valid answer.
   * - `earlier`: earlier reviews cover all of its diff, so it was not sent.
   * - `skipped`: it is of a kind that is not reviewed, such as a binary file.
   * - `unread`: it should have been reviewed, and was not.
   */
  state: "reviewed" | "earlier" | "skipped" | "unread";
  /** Why it is skipped or unread, as a code such as `binary`. More codes may be added. */
  reason: string | null;
}

/** The record of one review: the answer, with what was reviewed and what it cost. */
export interface Report {
  schema_version: 1;
  id: string;
  /** ISO 8601. */
  created_at: string;
  kind: "review" | "adversarial" | "gate";
  /** A name for display. */
  repository: string;
  branch: string | null;
  target: {
    kind: "uncommitted" | "branch" | "commit" | "gate";
    /** Where the reviewed content came from. A `plan` has no changed files. Older reports lack it. */
    source?: "working-tree" | "index" | "commit" | "plan";
    base: string | null;
    head: string | null;
    /** How many files changed. */
    files: number;
    /** The changed paths that are `skipped` or `unread`. */
    unseen: string[];
  };
  /** The first part's. */
  thread_id: string | null;
  /** Summed over the parts. `input_tokens` includes `cached_input_tokens`. */
  usage: { input_tokens: number; cached_input_tokens: number; output_tokens: number } | null;
  /** From planning the review to its result. Older reports lack this and `model`. */
  duration_ms?: number;
  /** The model that Codex used. `null` if none was called, or Codex did not say. */
  model?: string | null;
  /** Whether Claude was held back, woken, or given the findings with the user's next message. Only a stop's report has it. */
  blocked?: boolean;
  /** Set if `blocked`. `later-edits` are those made while the turn waited for the review. */
  blocked_for?: "findings" | "later-edits" | "failure";
  /** `null` when nothing was to be reviewed, or the reviewer gave prose, which is then in `summary`. */
  verdict: Verdict | null;
  /** Under `not-reviewed`, why the review does not count. */
  summary: string;
  /** `null` when the reviewer gave only prose. */
  findings: ReportFinding[] | null;
  next_steps: string[];
  /** Under `not-reviewed`, what the reviewer itself said. */
  raw_text?: string;
  /** Every changed file. `null` when the files are not known. Older reports lack this and the rest. */
  coverage?: FileCoverage[] | null;
  /** One for each run of Codex that was planned. A file that was cut into pieces is in several. */
  parts?: { thread_id: string | null; files: string[] }[];
  /** What weakened the review without voiding it. */
  warnings?: string[];
  /** Whether the review was of a kind that can resolve findings. */
  binding?: boolean;
  /** The ids of earlier findings on these files that are still open, whether repeated or not. */
  still_open?: string[];
  /** The ids of earlier findings that this review closed. */
  resolved?: string[];
  /** Those of `resolved` that the reviewer took back, and why. */
  withdrawn?: { id: string; reason: string }[];
  /**
   * Files that the reviewed content has, for `toSarif` to place results in: those that findings name,
   * and one for the other results. `lines` is `null` where they were not counted.
   */
  existing_files?: { path: string; lines: number | null }[];
}

/** A report in which no findings means that none were found. */
export interface CompleteReport extends Report {
  verdict: "approve" | "needs-attention";
  findings: ReportFinding[];
}

export function isComplete(report: Report): report is CompleteReport {
  return report.verdict !== null && report.verdict !== "not-reviewed" && report.findings !== null;
}

const count = z.int().check(z.gte(0));

export const quoteShape: {
  request_quote: z.ZodMiniOptional<z.ZodMiniString>;
  quote_verified: z.ZodMiniOptional<z.ZodMiniBoolean>;
} = { request_quote: z.optional(z.string()), quote_verified: z.optional(z.boolean()) };

const reportFindingSchema = z.object({
  ...findingShape,
  ...quoteShape,
  grounded: z.boolean(),
  excerpt: z.nullable(z.string()),
  fingerprint: z.string(),
  id: z.optional(z.string()),
  status: z.optional(z.enum(["open", "dismissed"])),
  dismissal_reason: z.optional(z.string()),
});

const fileCoverageSchema = z.object({
  path: z.string(),
  renamed_from: z.optional(z.string()),
  state: z.enum(["reviewed", "earlier", "skipped", "unread"]),
  reason: z.nullable(z.string()),
});

/** Validates a report, and drops fields that it does not know. */
export const reportSchema: z.ZodMiniType<Report> = z.object({
  schema_version: z.literal(REPORT_VERSION),
  id: z.string(),
  created_at: z.iso.datetime({ offset: true }),
  kind: z.enum(["review", "adversarial", "gate"]),
  repository: z.string(),
  branch: z.nullable(z.string()),
  target: z.object({
    kind: z.enum(["uncommitted", "branch", "commit", "gate"]),
    source: z.optional(z.enum(["working-tree", "index", "commit", "plan"])),
    base: z.nullable(z.string()),
    head: z.nullable(z.string()),
    files: count,
    unseen: z.array(z.string()),
  }),
  thread_id: z.nullable(z.string()),
  usage: z.nullable(
    z.object({ input_tokens: count, cached_input_tokens: count, output_tokens: count }),
  ),
  duration_ms: z.optional(count),
  model: z.optional(z.nullable(z.string())),
  blocked: z.optional(z.boolean()),
  blocked_for: z.optional(z.enum(["findings", "later-edits", "failure"])),
  ...reviewShape,
  verdict: z.nullable(reviewShape.verdict),
  findings: z.nullable(z.array(reportFindingSchema)),
  raw_text: z.optional(z.string()),
  coverage: z.optional(z.nullable(z.array(fileCoverageSchema))),
  parts: z.optional(
    z.array(z.object({ thread_id: z.nullable(z.string()), files: z.array(z.string()) })),
  ),
  warnings: z.optional(z.array(z.string())),
  binding: z.optional(z.boolean()),
  still_open: z.optional(z.array(z.string())),
  resolved: z.optional(z.array(z.string())),
  withdrawn: z.optional(z.array(withdrawalSchema)),
  existing_files: z.optional(z.array(z.object({ path: z.string(), lines: z.nullable(count) }))),
});
