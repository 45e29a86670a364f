import { expect, test } from "vitest";
import { toBars, toTrend } from "../src/trend.ts";
import { makeFinding, makeReport, NOT_REVIEWED } from "./samples.ts";

const withFindings = (count: number) =>
  makeReport(
    0,
    Array.from({ length: count }, () => makeFinding()),
  );
const failed = makeReport(0, [], NOT_REVIEWED);

test("a few reviews get a bar each, oldest first", () => {
  expect(toBars([withFindings(1), failed, withFindings(3)]).bars).toMatchObject([
    { total: 3, completed: 1 },
    { completed: 0, incomplete: 1 },
    { total: 1, completed: 1 },
  ]);
});

test("many reviews share bars, and those that failed do not lower the mean", () => {
  const reports = Array.from({ length: 1001 }, (_, i) => (i % 2 ? failed : withFindings(2)));
  const { bars } = toBars(reports);
  expect(bars.map((bar) => bar.total)).toEqual(Array.from({ length: 39 }, () => 2));
  expect(bars.reduce((sum, bar) => sum + bar.completed + bar.incomplete, 0)).toBe(1001);
});

test("the trend sets the latest completed reviews against as many before", () => {
  const reports = [failed, ...[0, 1, 2, 4, 9].map(withFindings)];
  expect(toTrend(reports)).toEqual({ window: 2, now: 0.5, before: 3 });
  expect(toTrend(reports.slice(0, 2))).toBeUndefined();
});
