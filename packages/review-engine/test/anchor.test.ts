import { crc32 } from "node:zlib";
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
    expect(findLines(makeAnchor(file(lines), range), file(lines))).toMatchObject(range);
  });
  fc.assert(property, seeded);
});

test("lines follow what is inserted above and below them", () => {
  const inserted = fc.string({ unit: fc.constantFrom("a", "b", "}") });
  const anchor = makeAnchor(file("12XY34"), { start: 3, end: 4 });
  const property = fc.property(inserted, inserted, inserted, (top, above, below) => {
    const start = top.length + above.length + 3;
    const edited = (own: string) => file(`${top}12${above}${own}${below}34`);
    expect(findLines(anchor, edited("XY"))).toMatchObject({ start, end: start + 1 });
    expect(findLines(anchor, edited("XZY"))).toBeUndefined();
  });
  fc.assert(property, seeded);
});

test("a new copy does not pass for lines that were edited, or that are still in their place", () => {
  const anchor = makeAnchor(file("12}R}34567"), line(4));
  expect(findLines(anchor, file("12}X}3456R7"))).toBeUndefined();
  expect(findLines(anchor, file("12aRb3456}R}7"))).toMatchObject(line(4));
});

test("an old copy does not pass for lines that were edited", () => {
  const anchor = makeAnchor(file("abRcd-efRgh"), line(3));
  expect(findLines(anchor, file("abXcd-efRgh"))).toBeUndefined();
  expect(findLines(anchor, file("00abRcd-efRgh"))).toMatchObject(line(5));
});

test("line ends and indentation are no change", () => {
  const anchor = makeAnchor(hashLines(["a", "  b", "c"]), line(2));
  expect(findLines(anchor, hashLines(["\ta", "b \r", " c"]))).toMatchObject({
    start: 2,
    score: 10,
  });
});

test("an older anchor, whose hashes have the indentation, still finds its lines", () => {
  const [above, own] = ["  a\n", "    b\n"].map((text) => crc32(text));
  const anchor = { start: 2, lines: [own!], above: [above!], below: [], neighbours_needed: 1 };
  expect(findLines(anchor, hashLines(["b", "  a", "    b"]))).toMatchObject(line(3));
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
