import type { Case, Lines } from "./case.ts";
import { type Estimate, estimateMedian } from "./intervals.ts";
import type { Answer, Result } from "./results.ts";
import type { Reviewer } from "./reviewers.ts";
import { findAnswer, type Trial } from "./trials.ts";

export interface Score {
  reviewer: Reviewer;
  /** How many cases are scored. It is the same for every reviewer. */
  cases: number;
  found: number;
  /** Of those, the ones that it also blocked. */
  blocked: number;
  twins: number;
  /** The twins that got any finding. */
  falseAlarms: number;
  twinsBlocked: number;
  /** The attempts that gave no verdict, whether or not a later one did. */
  failures: number;
  tokens: Estimate | undefined;
  seconds: Estimate | undefined;
}

/** Reviewers often cite the line above or below the one that they mean. */
const SLACK_LINES = 2;
/** A finding that covers a whole file must not find every defect in it. */
const MAX_FINDING_LINES = 20;

/** Scores each reviewer on the cases whose defect and twin all the reviewers have answered. */
export function score(trials: Trial[], results: Result[]): Score[] {
  const unfinished = new Set(
    trials.filter((trial) => !findAnswer(trial, results)).map((trial) => trial.case),
  );
  return [...new Set(trials.map(({ reviewer }) => reviewer))].map((reviewer) => {
    const own = trials.filter((trial) => trial.reviewer === reviewer);
    const answered = own.flatMap((trial) => {
      const answer = findAnswer(trial, results);
      return answer && !unfinished.has(trial.case) ? { ...trial, answer } : [];
    });
    const defects = answered.filter(({ variant }) => variant === "defect");
    const twins = answered.filter(({ variant }) => variant === "twin");
    const found = defects.filter((trial) => findsDefect(trial.answer, trial.case));
    const keys = new Set(own.map(({ key }) => key));
    return {
      reviewer,
      cases: defects.length,
      found: found.length,
      blocked: found.filter(({ answer }) => answer.blocks).length,
      twins: twins.length,
      twinsBlocked: twins.filter(({ answer }) => answer.blocks).length,
      falseAlarms: twins.filter(({ answer }) => answer.findings.length > 0).length,
      failures: results.filter(({ key, outcome }) => keys.has(key) && outcome.kind === "failed")
        .length,
      tokens: estimateMedian(answered.flatMap(({ answer }) => answer.tokens ?? [])),
      seconds: estimateMedian(answered.map(({ answer }) => answer.seconds)),
    };
  });
}

export function findsDefect(
  { findings }: Pick<Answer, "findings">,
  { defectAt, foundBy }: Case,
): boolean {
  return findings.some(
    (finding) =>
      foundBy?.test(`${finding.title}\n${finding.body}`) ??
      defectAt.some((place) => pointsAt(finding, place)),
  );
}

function pointsAt({ file, start, end }: Lines, place: Lines): boolean {
  const [first, last] = [Math.min(start, end), Math.max(start, end)];
  return (
    file === place.file &&
    last - first < MAX_FINDING_LINES &&
    first <= place.end + SLACK_LINES &&
    last >= place.start - SLACK_LINES
  );
}
