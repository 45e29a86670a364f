import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseReport, parseReview, severities } from "../src/index.ts";
import { finding, notReviewed, refusal, report, review, textOnly } from "./examples.ts";

const json = JSON.stringify(review, null, 2);
const withFinding = (fields: object) =>
  JSON.stringify({ ...review, findings: [finding, { ...finding, ...fields }] });

const anyText = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("```", '"}', "\\", "{"));
const anyReview = fc.record({
  verdict: fc.constantFrom("approve", "needs-attention", "not-reviewed"),
  summary: anyText,
  next_steps: fc.array(anyText),
  findings: fc.array(
    fc.record({
      severity: fc.constantFrom(...severities),
      title: anyText,
      body: anyText,
      file: anyText,
      line_start: fc.integer(),
      line_end: fc.integer(),
      confidence: fc.nat(100).map((percent) => percent / 100),
      recommendation: anyText,
    }),
  ),
});

describe("parseReview", () => {
  test.each([
    ["plain JSON", json],
    ["a BOM, CRLF and blank lines", `\uFEFF\r\n${json.replaceAll("\n", "\r\n")}\r\n\r\n`],
    ["a JSON fence", `\`\`\`json\n${json}\n\`\`\`\n`],
    ["a long bare fence with CRLF", `\uFEFF\`\`\`\`\r\n${json}\r\n\`\`\`\`\r\n`],
    ["a tilde fence", `~~~JSON\n${json}\n~~~`],
    ["unknown fields", JSON.stringify({ ...review, x: 1, findings: [{ ...finding, y: 2 }] })],
  ])("reads %s", (_, text) => {
    expect(parseReview(text)).toEqual(review);
  });

  test.each([{ line_start: 0 }, { line_start: 9, line_end: 2 }, { recommendation: "" }])(
    "keeps a finding with %o",
    (fields) => {
      expect(parseReview(withFinding(fields)).findings[1]).toEqual({ ...finding, ...fields });
    },
  );

  test.each(["", "\uFEFF \r\n", "```json\n```"])("calls %j empty", (text) => {
    expect(refusal(() => parseReview(text))).toEqual({
      code: "empty",
      path: "",
      message: "The answer is empty.",
    });
  });

  test.each([
    ["prose", "Looks good to me."],
    ["prose before JSON", `My answer:\n\`\`\`json\n${json}\n\`\`\``],
    ["prose after JSON", `\`\`\`json\n${json}\n\`\`\`\nOn reflection, no.`],
    ["two answers", `${json}\n${json}`],
  ])("refuses %s", (_, text) => {
    expect(refusal(() => parseReview(text))).toMatchObject({
      code: "not-json",
      message: "The answer is not JSON.",
    });
  });

  test.each([
    [
      '{"verdict":"Approve"}',
      "verdict",
      'must be one of "approve", "needs-attention", "not-reviewed", not "Approve"',
    ],
    ['{"verdict":"approve","summary":""}', "findings", "is missing"],
    [JSON.stringify({ ...review, findings: null }), "findings", "must be a list, not null"],
    [
      withFinding({ severity: "x".repeat(99) }),
      "findings[1].severity",
      `must be one of "critical", "high", "medium", "low", not "${"x".repeat(40)}…"`,
    ],
    [withFinding({ line_end: 1.5 }), "findings[1].line_end", "must be a whole number, not 1.5"],
    [withFinding({ confidence: 80 }), "findings[1].confidence", "must be at most 1, not 80"],
    [withFinding({ title: {} }), "findings[1].title", "must be a string, not an object"],
    ["[]", "", "must be an object, not a list"],
  ])("names the field at fault (%#)", (text, path, problem) => {
    expect(refusal(() => parseReview(text))).toEqual({
      code: "wrong-shape",
      path,
      message: `The answer has the wrong shape: ${path || "it"} ${problem}.`,
    });
  });

  test("returns any answer unchanged, fenced or not", () => {
    const property = fc.property(anyReview, (answer) => {
      const text = JSON.stringify(answer);
      expect(parseReview(text)).toEqual(answer);
      expect(parseReview(`\`\`\`json\n${text}\n\`\`\``)).toEqual(answer);
    });
    fc.assert(property, { seed: 1 });
  });

  test("says that an answer was cut off, wherever the cut is", () => {
    const property = fc.property(anyReview, fc.nat(), fc.boolean(), (answer, cut, fenced) => {
      const text = JSON.stringify(answer);
      const start = (fenced ? "```json\n" : "") + text.slice(0, 1 + (cut % (text.length - 1)));
      expect(refusal(() => parseReview(start)).message).toBe(
        "The answer looks cut off: its JSON never closes.",
      );
    });
    fc.assert(property, { seed: 2 });
  });
});

describe("parseReport", () => {
  test.each([report(), notReviewed, textOnly])("reads a $verdict report", (saved) => {
    expect(parseReport({ ...saved, added_later: true })).toEqual(saved);
    expect(parseReport(`\uFEFF${JSON.stringify(saved)}\r\n`)).toEqual(saved);
  });

  test("tells a newer version from damage, whatever its shape", () => {
    expect(refusal(() => parseReport({ schema_version: 2 }))).toEqual({
      code: "unsupported-version",
      path: "schema_version",
      message: "The report has schema_version 2, but this reader knows only 1. Update to read it.",
    });
  });

  test.each([
    [{ schema_version: "1" }, 'schema_version must be 1, not "1"'],
    [{ created_at: "today" }, 'created_at must be an ISO 8601 time, not "today"'],
    [{ target: { ...report().target, files: -1 } }, "target.files must be at least 0, not -1"],
    [{ findings: [finding] }, "findings[0].grounded is missing"],
  ])("names the field at fault (%#)", (fields, problem) => {
    expect(refusal(() => parseReport({ ...report(), ...fields })).message).toBe(
      `The report has the wrong shape: ${problem}.`,
    );
  });

  test("refuses anything else with its own error", () => {
    const property = fc.property(fc.anything(), (value) => {
      expect(refusal(() => parseReport(value)).message).toMatch(/^The report /);
    });
    fc.assert(property, { seed: 3 });
  });
});
