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
      partialFingerprints: { "reviewFinding/v1": report().findings![0]!.fingerprint },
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

test.each([{ grounded: false }, { line_start: 0 }])("gives no location under %o", (fields) => {
  expect(run(report([draft(fields)])).results![0]).not.toHaveProperty("locations");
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
