import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Validator } from "@cfworker/json-schema";
import { checkout } from "@codex-cc/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseSettings } from "../../src/config/project-parse.ts";

test.each([
  ['{\n  "max_parts": 8,\n}', "line 2, column 17: JSON allows no comma before }."],
  ['{ "skip": ["a",] }', "line 1, column 15: JSON allows no comma before ]."],
  ['{\n  "max_parts": 8\n  "skip": []\n}', "line 3, column 3: a comma is missing before this."],
  ["{ // ours\n}", "line 1, column 3: JSON allows no comments."],
  [
    "{ “skip”: [] }",
    'line 1, column 3: this is neither a number nor a key or text in plain double quotes (").',
  ],
  [
    '{ "gate": { "block_on": high } }',
    'line 1, column 25: this is neither a number nor a key or text in plain double quotes (").',
  ],
  [
    '{ "skip": ["docs\\api"] }',
    "line 1, column 12: a backslash in text must be doubled, and folders are separated by /.",
  ],
  [
    '{ "skip":\u00a0[] }',
    "line 1, column 10: this is an invisible character, and not a plain space.",
  ],
  ['{\n  "gate": {}\n', "line 3, column 1: a closing } is missing."],
  ["{\n<<<<<<< HEAD\n}", "line 2, column 1: a merge conflict is not resolved."],
  ["\n", "line 1, column 1: the file is empty. Write {} for no settings."],
  [
    '{ "skip": ["docs\\temp"] }',
    'line 1, column 12: skip must be a list of patterns, such as ["docs/", "*.snap"], not "docs\\temp".',
  ],
  ["[]", "line 1, column 1: the settings must be an object, in { }."],
  ['{ "skip": [], "skip": ["*"] }', "line 1, column 15: skip is given twice. Keep one."],
  [
    '{ "max_parts": "8" }',
    'line 1, column 16: max_parts must be a whole number from 1 to 1000, not "8".',
  ],
  [
    '{ "skip": ["a", 1] }',
    'line 1, column 17: skip must be a list of patterns, such as ["docs/", "*.snap"], not 1.',
  ],
  [
    '{ "gate": { "block_on": "hihg" } }',
    'line 1, column 25: gate.block_on must be "critical", "high", "medium" or "low", not "hihg".',
  ],
])("%j is a mistake at %s", (text, message) => {
  expect(parseSettings(text)).toEqual({ kind: "mistake", message });
});

test.each([
  ['{ "maxParts": 2 }', 'Did you mean "max_parts"?'],
  ['{ "block_on": "high" }', 'Did you mean "block_on" inside "gate"?'],
  ['{ "gate.block_on": "high" }', 'Did you mean "block_on" inside "gate"?'],
  ['{ "gate": { "skip": [] } }', 'Did you mean "skip" outside "gate"?'],
  ['{ "gate": { "enabled": true } }', "cannot turn the gate on"],
  ['{ "__proto__": { "skip": ["*"] } }', "The keys are"],
])("%s has an unknown key, which sets nothing", (text, advice) => {
  const parsed = parseSettings(text);
  expect(parsed).toMatchObject({ warnings: [expect.stringContaining(advice)] });
  const { gate = {}, skip, ...others } = (parsed as any).settings;
  expect([gate, skip, others]).toEqual([{}, undefined, {}]);
});

const value = fc.constantFrom<unknown>(
  0,
  3,
  -1,
  1.5,
  2000,
  "high",
  "unlimited",
  "",
  null,
  [],
  ["a"],
  [1],
  {},
);
const someOf = (fields: Record<string, fc.Arbitrary<unknown>>) =>
  fc.record(fields, { requiredKeys: [] });
const gate = someOf({
  block_on: value,
  max_blocks: value,
  max_failures: value,
  model: value,
  effort: value,
});
const settings = someOf({
  $schema: value,
  skip: value,
  max_parts: value,
  gate: fc.oneof(gate, value),
  other: value,
});

test("the published schema accepts just what is read with no mistake and no warning", () => {
  const schema = JSON.parse(readFileSync(join(checkout, "plugin/codex-cc.schema.json"), "utf8"));
  const validator = new Validator(schema, "7");
  const property = fc.property(settings, (json) => {
    const parsed = parseSettings(JSON.stringify(json, null, 2));
    expect(parsed.kind === "settings" && parsed.warnings.length === 0).toBe(
      validator.validate(json).valid,
    );
  });
  fc.assert(property, { seed: 2026, numRuns: 2000 });
});

test("any slip of the keyboard gives settings or a position, and never an exception", () => {
  const clean = JSON.stringify(
    { skip: ["docs/"], max_parts: 8, gate: { block_on: "high" } },
    null,
    2,
  );
  const typed = fc.string({
    unit: fc.constantFrom(..."{}[]\":,\\/*'“ \t\n\v\u00a0\u2028\ufeff0-.e".split("")),
    maxLength: 2,
  });
  const property = fc.property(fc.nat(clean.length), fc.nat(2), typed, (at, cut, text) => {
    const parsed = parseSettings(clean.slice(0, at) + text + clean.slice(at + cut));
    expect(
      parsed.kind === "settings" || /^line \d+, column \d+: (?!.*undefined)/.test(parsed.message),
    ).toBe(true);
  });
  fc.assert(property, { seed: 2026, numRuns: 3000 });
  expect(parseSettings("[".repeat(50_000)).kind).toBe("mistake");
});
