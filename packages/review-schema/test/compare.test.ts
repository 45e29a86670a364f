import { expect, test } from "vitest";
import { compareReports, type ReportFinding } from "../src/index.ts";
import { type Draft, draft, notReviewed, report, textOnly } from "./examples.ts";

function compareTitles(older: Draft[], newer: Draft[]) {
  const comparison = compareReports(report(older), report(newer));
  if (comparison.kind !== "compared") throw new Error("The reports were not compared.");
  const titles = (findings: ReportFinding[]) => findings.map(({ title }) => title);
  const { new: added, persisting, noLongerReported } = comparison;
  return { added: titles(added), persisting: titles(persisting), gone: titles(noLongerReported) };
}

test("sorts findings into new, persisting and no longer reported", () => {
  const older = [draft({ title: "fixed", excerpt: "a" }), draft({ title: "old words" })];
  const newer = [
    draft({ title: "new words", line_start: 40 }),
    draft({ title: "fresh", excerpt: "b" }),
  ];
  expect(compareTitles(older, newer)).toEqual({
    added: ["fresh"],
    persisting: ["new words"],
    gone: ["fixed"],
  });
});

test("tells findings on the same code apart when one comes or goes", () => {
  const [a, b, c] = [draft({ title: "a" }), draft({ title: "b" }), draft({ title: "c" })];
  expect(compareTitles([a, b], [b])).toEqual({ added: [], persisting: ["b"], gone: ["a"] });
  expect(compareTitles([b], [a, b])).toEqual({ added: ["a"], persisting: ["b"], gone: [] });
  expect(compareTitles([a, b], [b, c])).toEqual({ added: [], persisting: ["b", "c"], gone: [] });
});

test.each([notReviewed, textOnly, report([draft()], { verdict: "not-reviewed" })])(
  "does not compare with a $verdict report",
  (incomplete) => {
    expect(compareReports(report(), incomplete)).toEqual({ kind: "incomparable" });
    expect(compareReports(incomplete, report())).toEqual({ kind: "incomparable" });
  },
);
