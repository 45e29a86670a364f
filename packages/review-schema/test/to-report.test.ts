import { expect, test } from "vitest";
import { compareReports, type Finding, parseReport, toReport, toSarif } from "../src/index.ts";
import { finding, review } from "./examples.ts";

const MEAN = "// The mean\n\nconst total = sum(list);\nreturn total / list.length;\n";
const reportOn = (fields: Partial<Finding>, text = MEAN) =>
  toReport({ ...review, findings: [{ ...finding, ...fields }] }, { "src/mean.ts": text });

test("a review becomes a valid report, whose SARIF has each finding on its lines", () => {
  const report = reportOn({});
  expect(parseReport(JSON.stringify(report))).toEqual(report);
  expect(toSarif(report).runs[0]!.results![0]!.locations![0]!.physicalLocation).toMatchObject({
    artifactLocation: { uri: "src/mean.ts" },
    region: { startLine: 3, endLine: 4 },
  });
});

test("a byte order mark, CRLF, a leading ./ and a range past the end change nothing", () => {
  const saved = `\uFEFF${MEAN.replaceAll("\n", "\r\n")}`;
  expect(reportOn({ file: "./src/mean.ts", line_start: 1, line_end: 99 }, saved).findings).toEqual(
    reportOn({ line_start: 1 }).findings,
  );
});

test.each([
  { file: "src/other.ts" },
  { file: "constructor" },
  { line_start: 5, line_end: 5 },
  { line_start: 0 },
  { line_end: 2 },
])("a finding with %o is ungrounded", (fields) => {
  expect(reportOn(fields).findings).toMatchObject([{ ...fields, grounded: false, excerpt: null }]);
});

test("a finding is recognised in a second report after its lines have moved", () => {
  const moved = reportOn({ line_start: 4, line_end: 5 }, `\n${MEAN}`);
  expect(compareReports(reportOn({}), moved)).toMatchObject({ new: [], persisting: [{}] });
});
