import fc from "fast-check";
import { expect, test } from "vitest";
import { packParts, PART_BYTES, type Patch } from "../src/job/pack.ts";

/** A new file whose patch is about `kilobytes` long. */
function file(path: string, kilobytes: number): Patch {
  const header = `diff --git a/${path} b/${path}\n@@ -0,0 +1,${kilobytes} @@\n`;
  const text = header + `+${"x".repeat(998)}\n`.repeat(kilobytes);
  return { path, text, bytes: text.length };
}
const pack = (sizes: Record<string, number>, maxParts = 8) =>
  packParts(
    Object.entries(sizes).map(([path, size]) => file(path, size)),
    maxParts,
    PART_BYTES,
  );
const namesIn = (parts: Patch[][]) => parts.map((part) => part.map(({ path }) => path).join(" "));
const bytesIn = (part: Patch[]) => part.reduce((sum, { text }) => sum + text.length, 0);

test("a change that fits is one part", () => {
  expect(namesIn(pack({ "a/1": 90, "b/1": 90, c: 10 }))).toEqual(["a/1 b/1 c"]);
});

test("a folder's files stay together where they fit", () => {
  const sizes = { "a/1": 80, "a/2": 20, "b/x/1": 70, "b/x/2": 70, "b/y/1": 40, "b/y/2": 40 };
  expect(namesIn(pack(sizes))).toEqual(["a/1 a/2 b/y/1 b/y/2", "b/x/1 b/x/2"]);
});

test("a folder is taken apart before a file is left out", () => {
  const sizes = { "a/1": 65, "a/2": 65, "b/1": 65, "b/2": 65, "c/1": 65, "c/2": 65 };
  expect(pack(sizes)).toHaveLength(3);
  expect(pack(sizes, 2).map((part) => part.length)).toEqual([3, 3]);
});

test("data is left out before source, and still gets the room that source cannot use", () => {
  expect(namesIn(pack({ "a.csv": 30, "b.json": 40, "c.py": 150 }, 1))).toEqual(["a.csv c.py"]);
  expect(namesIn(pack({ "a.csv": 30, "c.py": 250 }, 1))).toEqual(["a.csv"]);
});

test.each([[{ big: 210 }], [Object.fromEntries(Array.from({ length: 21 }, (_, at) => [at, 10]))]])(
  "a change just over one part is two of about one size",
  (sizes) => {
    const shares = pack(sizes).map((part) => bytesIn(part) / 210_000);
    expect(shares).toEqual([expect.closeTo(0.5, 1), expect.closeTo(0.5, 1)]);
  },
);

test("parts keep to both limits, a file is whole or absent, and only the largest are absent", () => {
  const size = fc.oneof(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 450 }));
  const folder = fc.constantFrom("", "a/", "a/b/", "c/");
  const changes = fc.array(fc.tuple(folder, size), { maxLength: 15 });
  const property = fc.property(changes, fc.integer({ min: 1, max: 8 }), (change, maxParts) => {
    const files = change.map(([where, kilobytes], at) => file(`${where}${at}`, kilobytes));
    const parts = packParts(files, maxParts, PART_BYTES);
    expect(parts.length).toBeLessThanOrEqual(maxParts);
    expect(parts.filter((part) => part.length === 0 || bytesIn(part) > PART_BYTES)).toEqual([]);

    const lineCount = (patches: Patch[]) =>
      patches
        .map(({ text }) => text)
        .join("")
        .split("\n+").length - 1;
    const sentOf = ({ path }: Patch) => parts.flat().filter((piece) => piece.path === path);
    const [sent, absent] = [true, false].map((is) =>
      files.filter((each) => sentOf(each).length > 0 === is),
    );
    expect(sent!.map((each) => lineCount(sentOf(each)))).toEqual(
      sent!.map((each) => lineCount([each])),
    );
    const bytesOf = (patches: Patch[] = []) => patches.map(({ bytes }) => bytes);
    expect(Math.max(...bytesOf(sent))).toBeLessThanOrEqual(Math.min(...bytesOf(absent)));
    // Any packing leaves at most half of the room unused.
    expect(absent!.length === 0 || bytesIn(files) > (maxParts * PART_BYTES) / 2).toBe(true);
  });
  fc.assert(property, { seed: 2026, numRuns: 100 });
});
