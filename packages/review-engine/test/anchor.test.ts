import fc from "fast-check";
import { expect, test } from "vitest";
import { findLines, findReplacement, hashLines, makeAnchor } from "../src/findings/anchor.ts";

const seeded = { seed: 2026, numRuns: 500 };
const file = (text: string) => hashLines(text.split(""));
const line = (number: number) => ({ start: number, end: number });

test("in an unchanged file lines are found where they are, however many copies they have", () => {
  const text = fc.string({
    unit: fc.constantFrom("a", "}"),
    minLength: 1,
    maxLength: 60,
    size: "max",
  });
  const property = fc.property(text, fc.nat(), fc.nat(3), (lines, at, more) => {
    const start = 1 + (at % lines.length);
    const range = { start, end: Math.min(start + more, lines.length) };
    expect(findLines(makeAnchor(file(lines), range), file(lines))).toEqual(range);
  });
  fc.assert(property, seeded);
});

test("lines follow what is inserted and removed around them", () => {
  const around = fc.string({ unit: fc.constantFrom("a", "b", "c", "}") });
  const property = fc.property(around, around, around, around, (a, b, c, d) => {
    const anchor = makeAnchor(file(`${a}XY${b}`), { start: a.length + 1, end: a.length + 2 });
    expect(findLines(anchor, file(`${c}XY${d}`))).toEqual({
      start: c.length + 1,
      end: c.length + 2,
    });
    expect(findLines(anchor, file(`${c}XZY${d}`))).toBeUndefined();
  });
  fc.assert(property, seeded);
});

test("a copy elsewhere does not pass for lines that were edited", () => {
  const anchor = makeAnchor(file("abRcd-efRgh"), line(3));
  expect(findLines(anchor, file("abXcd-efRgh"))).toBeUndefined();
  expect(findLines(anchor, file("00abRcd-efRgh"))).toEqual(line(5));
});

test("indentation and line ends are no change", () => {
  expect(hashLines(["  a b\r"])).toEqual(hashLines(["\ta b"]));
});

test.each([
  ["abXYZcd", { start: 3, end: 5 }],
  ["abcd", line(3)],
  ["aBXCd", line(3)],
  ["0abX", line(4)],
  ["", undefined],
])("in %j, what stands for the R of abRcd is %j", (edited, range) => {
  expect(findReplacement(makeAnchor(file("abRcd"), line(3)), file(edited))).toEqual(range);
});
