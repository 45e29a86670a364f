import { expect, test } from "vitest";
import { loadCases } from "../../eval/cases.ts";
import { parseOptions } from "../../eval/options.ts";

const cases = loadCases();

test.for([
  [["--model", ""], "--model needs a value."],
  [["--effort", " "], "--effort needs a value."],
  [["--results="], "--results needs a value."],
  [["--jobs", "0"], '--jobs must be a whole number from 1, not "0".'],
  [["--case", ""], 'There is no --case "". Choose from: '],
  [["--reviewer", "Gate"], "Choose from: plain, review, adversarial-review, gate."],
  [["plan-proration"], "Unexpected argument 'plan-proration'"],
] as const)("%j is refused with its cause", ([args, message]) => {
  expect(() => parseOptions([...args], cases)).toThrow(message);
});

test("options are read after the dashes that npm needs", () => {
  const options = parseOptions(["--", "--reviewer=gate", "--reviewer=plain", "--jobs=4"], cases);
  expect(options).toMatchObject({ cases, reviewers: ["plain", "gate"], jobs: 4, yes: false });
});
