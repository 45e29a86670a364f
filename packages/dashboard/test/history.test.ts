import type { Report } from "@codex-cc/review-schema";
import { expect, test } from "vitest";
import { buildHistory, STALE_DAYS } from "../src/history.ts";
import { makeFinding, makeReport, NOT_REVIEWED, TEXT_ONLY } from "./samples.ts";

const [a, b, c] = [
  makeFinding({ title: "a" }),
  makeFinding({ title: "b" }),
  makeFinding({ title: "c" }),
];
const titles = (findings: { title: string }[] = []) => findings.map(({ title }) => title);

test("compares a review with the last completed one, past any that failed", () => {
  const { entries, open, unanswered } = buildHistory([
    makeReport(1, [b, c]),
    makeReport(2, [], NOT_REVIEWED),
    makeReport(3, [a, b]),
  ]);
  const changes = entries[0]!.changes!;
  expect([changes.new, changes.persisting, changes.noLongerReported].map(titles)).toEqual([
    ["c"],
    ["b"],
    ["a"],
  ]);
  expect(open).toMatchObject([
    { title: "b", isNew: false },
    { title: "c", isNew: true },
  ]);
  expect(unanswered).toEqual([]);
});

test.each<Partial<Report>>([{ branch: "other" }, { branch: null }, { kind: "gate" }])(
  "an approval with %o closes nothing and is not compared",
  (fields) => {
    const { entries, open } = buildHistory([makeReport(1, [], fields), makeReport(2, [a])]);
    expect(entries[0]!.changes).toBeUndefined();
    expect(titles(open)).toEqual(["a"]);
  },
);

test("reviews made off any branch are not compared with each other", () => {
  const reports = [makeReport(1, [b], { branch: null }), makeReport(2, [a], { branch: null })];
  expect(buildHistory(reports).entries[0]!.changes).toBeUndefined();
});

test.each([NOT_REVIEWED, TEXT_ONLY])("a $verdict review closes nothing, however late", (fields) => {
  const failed = makeReport(1, [], fields);
  const { open, unanswered } = buildHistory([failed, makeReport(1000, [a])]);
  expect(titles(open)).toEqual(["a"]);
  expect(unanswered).toEqual([failed]);
});

test("a finding is open once for each branch, at its worst severity", () => {
  const { open } = buildHistory([
    makeReport(1, [a], { branch: "other" }),
    makeReport(2, [a]),
    makeReport(3, [{ ...a, severity: "critical" }], { kind: "gate" }),
  ]);
  expect(open).toMatchObject([
    { severity: "critical", reports: [{ kind: "gate" }, { kind: "adversarial" }] },
    { severity: "high", reports: [{ branch: "other" }] },
  ]);
});

test("findings that were left behind are kept apart", () => {
  const { open, stale } = buildHistory([
    makeReport(0, [a]),
    makeReport(STALE_DAYS * 24, [b], { branch: "recent" }),
    makeReport(STALE_DAYS * 24 + 1, [c], { branch: "old" }),
  ]);
  expect([open, stale].map(titles)).toEqual([["a", "b"], ["c"]]);
});
