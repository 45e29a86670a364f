import { expect, test } from "vitest";
import { type Report, toSarif } from "../../src/index.ts";
import { approved, draft, notReviewed, report, textOnly } from "../examples.ts";

const run = (given: Report) => toSarif(given).runs[0]!;

test("gives a finding its level, text, lines and fingerprint", () => {
  expect(run(report()).results).toEqual([
    {
      ruleId: "high",
      level: "error",
      message: {
        text: "Division by zero\n\nAn empty list has length 0.\n\nRecommendation: Refuse an empty list.",
      },
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri: "src/mean.ts", uriBaseId: "%SRCROOT%" },
            region: { startLine: 3, endLine: 4 },
          },
        },
      ],
      partialFingerprints: {
        primaryLocationLineHash: report().findings![0]!.fingerprint,
        "reviewFinding/v1": report().findings![0]!.fingerprint,
      },
      properties: { severity: "high", confidence: 0.8, grounded: true },
    },
  ]);
});

test.each([
  ["my docs/café #1?.md", "my%20docs/caf%C3%A9%20%231%3F.md"],
  ["a:b/100%.ts", "a%3Ab/100%25.ts"],
  ["\uD800.ts", "%EF%BF%BD.ts"],
])("writes %j as a URI", (file, uri) => {
  const [location] = run(report([draft({ file })])).results![0]!.locations!;
  expect(location!.physicalLocation!.artifactLocation!.uri).toBe(uri);
});

const placeOf = (given: Report) => {
  const { artifactLocation, region } = run(given).results![0]!.locations![0]!.physicalLocation!;
  return `${artifactLocation!.uri}:${region!.startLine}-${region!.endLine}`;
};
const existing_files = [
  { path: "other.ts", lines: 9 },
  { path: "src/mean.ts", lines: 5 },
  { path: "empty.ts", lines: 0 },
];

test.each([
  [{}, "src/mean.ts:3-4"],
  [{ grounded: false, line_start: 70, line_end: 70 }, "src/mean.ts:1-1"],
  [{ line_start: 0 }, "src/mean.ts:1-1"],
  [{ line_start: 7, line_end: 8 }, "src/mean.ts:5-5"],
  [{ file: "deleted.ts" }, "other.ts:1-1"],
  [{ file: "empty.ts" }, "other.ts:1-1"],
  [{ file: "/etc/passwd", grounded: false }, "other.ts:1-1"],
])("a finding with %o is placed at %s, which exists", (fields, place) => {
  expect(placeOf(report([draft(fields)], { existing_files }))).toBe(place);
});

test("a report that does not say which files exist still gives every result a place", () => {
  const ungrounded = draft({ file: "ghost.ts", grounded: false, severity: "critical" });
  const coverage = [{ path: "a.ts", state: "unread" as const, reason: "part-failed" }];
  expect(placeOf(report([ungrounded, draft()]))).toBe("src/mean.ts:1-1");
  expect(placeOf({ ...notReviewed, coverage })).toBe("a.ts:1-1");
  expect(placeOf(notReviewed)).toBe(".:1-1");
});

test("each rule is described, and results on one line stay apart", () => {
  const { tool, results } = run({ ...report([draft(), draft()]), verdict: "not-reviewed" });
  const text = { text: expect.stringMatching(/\w/) };
  expect(tool.driver.rules).toEqual(
    ["not-reviewed", "high"].map((id) => ({
      id,
      shortDescription: text,
      fullDescription: text,
      help: text,
    })),
  );
  const hashes = results!.map((each) => each.partialFingerprints!.primaryLocationLineHash);
  expect(new Set(hashes).size).toBe(3);
});

test("an approval is an empty success", () => {
  expect(run(approved)).toMatchObject({
    results: [],
    invocations: [{ executionSuccessful: true }],
  });
});

test.each([notReviewed, textOnly])("a $verdict report is a failure with an error", (given) => {
  expect(run(given)).toMatchObject({
    invocations: [{ executionSuccessful: false }],
    results: [{ level: "error", message: { text: expect.stringContaining(given.summary) } }],
  });
});

test("names what the reviewer could not see", () => {
  const target = { ...approved.target, unseen: ["big.bin"] };
  expect(run({ ...approved, target }).invocations![0]!.toolExecutionNotifications).toEqual([
    { level: "warning", message: { text: "The reviewer could not see big.bin." } },
  ]);
});
