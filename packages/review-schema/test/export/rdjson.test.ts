import { expect, test } from "vitest";
import { type Report, severities, toRdjson } from "../../src/index.ts";
import { approved, draft, notReviewed, report, textOnly } from "../examples.ts";

const levels = (given: Report) =>
  toRdjson(given).diagnostics.map(({ code, severity }) => `${code.value} ${severity}`);

test("locates a finding by its path as it is", () => {
  expect(toRdjson(report([draft({ file: "my docs/café.md" })])).diagnostics[0]!.location).toEqual({
    path: "my docs/café.md",
    range: { start: { line: 3 }, end: { line: 4 } },
  });
});

test("lists the most severe first", () => {
  const drafts = severities.toReversed().map((severity) => draft({ severity }));
  expect(levels(report(drafts))).toEqual([
    "critical ERROR",
    "high ERROR",
    "medium WARNING",
    "low INFO",
  ]);
});

test("puts an ungrounded finding's place in its message only", () => {
  expect(toRdjson(report([draft({ grounded: false, recommendation: "" })])).diagnostics).toEqual([
    {
      message:
        "Division by zero\n\nAn empty list has length 0.\n\nUngrounded: src/mean.ts:3-4 is not in the reviewed code.",
      severity: "ERROR",
      code: { value: "high" },
    },
  ]);
});

test("is empty only for an approval", () => {
  expect(levels(approved)).toEqual([]);
  expect(levels(notReviewed)).toEqual(["not-reviewed ERROR"]);
  expect(levels(textOnly)).toEqual(["unstructured-review ERROR"]);
  expect(levels(report([]))).toEqual(["needs-attention WARNING"]);
});

test("keeps the words and findings of a review that does not count", () => {
  const { diagnostics } = toRdjson({ ...notReviewed, findings: report().findings });
  expect(diagnostics.map(({ message }) => message)).toEqual([
    "The change was not reviewed.\n\nNothing was read.\n\nLooks fine.",
    expect.stringContaining("Division by zero"),
  ]);
});
