import fc from "fast-check";
import { expect, test } from "vitest";
import { abridge, unabridge } from "../src/long-strings.ts";

test("a line comes back whole, wherever its characters and escapes are cut", () => {
  const source = fc.constantFrom(
    "a",
    "é",
    "日",
    "😀",
    "\\n",
    '\\"',
    "\\\\",
    "\\u00e9",
    "\\uD83D\\uDE00",
  );
  const property = fc.property(fc.array(source, { minLength: 1 }), fc.nat(12), (units, shift) => {
    const long = "x".repeat(shift) + units.join("").repeat(Math.ceil(50_000 / units.length));
    const line = Buffer.from(`{"a":"${long}","b":["","\\\\","${long}"]}`);
    const abridged = abridge(line);
    expect(abridged.length).toBeLessThan(34_000);
    const restored = [...unabridge(JSON.stringify(JSON.parse(abridged)), line)].join("");
    expect(restored).toBe(JSON.stringify(JSON.parse(line.toString())));
  });
  fc.assert(property, { seed: 7, numRuns: 50 });
});

test.each(['\0"}', '\\x"}', "\\", ""])(
  "damage deep in a long string is still noticed: %j",
  (end) => {
    const line = Buffer.from(`{"a":"${"x".repeat(50_000)}${end}`);
    expect(() => JSON.parse(abridge(line))).toThrow(SyntaxError);
  },
);
