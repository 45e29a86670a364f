import { formatOf } from "../../options/table.ts";
import type { Outcome } from "../../runtime/context.ts";
import { paragraphs } from "../../text/markdown.ts";
import { exportFailure, exportReports } from "../reports/index.ts";
import type { PrePushOptions, ReviewOutcome } from "../review/index.ts";
import type { PushedRef } from "./input.ts";

/** The worst first. */
const VERDICTS = ["not-reviewed", "needs-attention", "approve"] as const;
const EXIT_CODES = [1, 4];

/** One result for the whole push, which has the same shape for any number of reviews. */
export async function combineOutcomes(
  outcomes: ReviewOutcome[],
  refs: PushedRef[],
  options: PrePushOptions,
  directory: string,
): Promise<Outcome> {
  const reports = outcomes.flatMap(({ report }) => report ?? []);
  const failure = outcomes.at(-1)?.failure;
  const exitCode = EXIT_CODES.find((code) => outcomes.some((each) => each.exitCode === code)) ?? 0;
  const verdicts = failure ? ["not-reviewed"] : reports.map(({ verdict }) => verdict);
  const json = options["dry-run"]
    ? combineDryRuns(outcomes)
    : {
        verdict: VERDICTS.find((each) => verdicts.includes(each)) ?? null,
        findings: reports.flatMap(({ findings }) => findings ?? []),
        reports,
      };
  const texts = outcomes.map(({ text, footer }, at) =>
    at < outcomes.length - 1 ? paragraphs(text, footer) : text,
  );
  const cause =
    exitCode === 4
      ? `an open finding is ${options["fail-on"]} or worse`
      : "not all of it was reviewed";
  const isStopped = Boolean(failure) || exitCode !== 0;
  return {
    json,
    text: outcomes.length > 0 ? paragraphs(...texts) : sayNothingIsNew(refs),
    footer: paragraphs(
      outcomes.at(-1)?.footer,
      isStopped &&
        `codex-cc has stopped the push, because ${cause}. git push --no-verify goes ahead without a review.`,
    ),
    document:
      failure && !outcomes.at(-1)?.report
        ? await exportFailure(failure.message, formatOf(options), directory, reports)
        : exportReports(reports, formatOf(options)),
    failure,
    exitCode,
  };
}

function combineDryRuns(outcomes: ReviewOutcome[]): object {
  const runs = outcomes.flatMap(({ dryRun }) => dryRun ?? []);
  return {
    dry_run: true,
    targets: runs.map(({ target }) => target),
    coverage: runs.flatMap(({ coverage }) => coverage ?? []),
    parts: runs.flatMap(({ parts }) => parts),
    estimated_tokens: runs.reduce((sum, run) => sum + run.estimated_tokens, 0),
    warnings: runs.flatMap(({ warnings }) => warnings),
  };
}

function sayNothingIsNew(refs: PushedRef[]): string {
  if (refs.length === 0) return "Nothing to review: this branch has no commit yet.";
  return refs.every(({ localId }) => localId === null)
    ? "Nothing to review: this push only deletes."
    : "Nothing to review: the remote has every commit of this push.";
}
