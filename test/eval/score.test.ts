import { expect, test } from "vitest";
import type { Case } from "../../eval/case.ts";
import { loadCases } from "../../eval/cases.ts";
import { estimateMedian, estimateShare } from "../../eval/intervals.ts";
import type { Outcome } from "../../eval/results.ts";
import { findsDefect, score } from "../../eval/score.ts";
import { planTrials, type Trial } from "../../eval/trials.ts";

const CONDITIONS = { model: undefined, effort: undefined, codexVersion: "1", bundle: "a" };
const cases = loadCases().slice(0, 2);
const trials = planTrials(cases, ["plain", "gate"], CONDITIONS);

const resultOf = ({ key, variant, reviewer }: Trial, outcome: Outcome) => ({
  case: "",
  key,
  variant,
  reviewer,
  outcome,
});
const approval = (tokens: number | null): Outcome => ({
  kind: "answered",
  findings: [],
  tokens,
  seconds: 1,
});

test.for([
  [10, 11, true],
  [8, 8, true],
  [13, 15, true],
  [11, 10, true],
  [1, 20, true],
  [5, 7, false],
  [14, 14, false],
  [1, 21, false],
  [21, 1, false],
] as const)("a finding at lines %i to %i finds a defect at 10 to 11: %s", ([start, end, found]) => {
  const planted = { defectAt: [{ file: "a.mjs", start: 10, end: 11 }] } as Case;
  expect(
    findsDefect({ findings: [{ file: "a.mjs", start, end, title: "", body: "" }] }, planted),
  ).toBe(found);
  expect(
    findsDefect({ findings: [{ file: "b.mjs", start, end, title: "", body: "" }] }, planted),
  ).toBe(false);
});

test("a case that one reviewer has not finished counts for none, and its failure is counted", () => {
  const results = trials.map((trial, at) =>
    resultOf(trial, at === trials.length - 1 ? { kind: "failed", cause: "Quota." } : approval(at)),
  );
  expect(score(trials, results)).toMatchObject([
    { reviewer: "plain", cases: 1, failures: 0, tokens: { value: 1, low: 0, high: 2 } },
    { reviewer: "gate", cases: 1, failures: 1, tokens: { value: 2, low: 1, high: 3 } },
  ]);
});

test("tokens that Codex did not tell are unknown, not zero", () => {
  const results = trials.map((trial) => resultOf(trial, approval(null)));
  expect(score(trials, results).map(({ tokens }) => tokens)).toEqual([undefined, undefined]);
});

test("an answer is reused only under the same conditions", () => {
  const keptAfter = (changes: object, changed = cases) =>
    planTrials(changed, ["plain", "gate"], { ...CONDITIONS, ...changes })
      .filter(({ key }) => trials.some((trial) => trial.key === key))
      .map(({ reviewer }) => reviewer);
  expect(new Set(trials.map(({ key }) => key)).size).toBe(8);
  expect(keptAfter({})).toHaveLength(8);
  expect(keptAfter({ bundle: "b" })).toEqual(["plain", "plain", "plain", "plain"]);
  for (const name of ["model", "effort", "codexVersion"])
    expect(keptAfter({ [name]: "x" })).toEqual([]);
  expect(keptAfter({}, [{ ...cases[0]!, before: {} }])).toEqual([]);
});

test.for([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
] as const)("%i of %i has the interval %f to %f", ([count, total, low, high]) => {
  expect(estimateShare(count, total)).toMatchObject({
    low: expect.closeTo(low, 4),
    high: expect.closeTo(high, 4),
  });
});

test.for([
  [1, 1, 1],
  [5, 1, 5],
  [8, 1, 8],
  [9, 2, 8],
  [20, 6, 15],
  [50, 18, 33],
] as const)("the median of 1 to %i lies between %i and %i", ([total, low, high]) => {
  const values = Array.from({ length: total }, (_, at) => total - at);
  expect(estimateMedian(values)).toEqual({ value: (total + 1) / 2, low, high });
});
