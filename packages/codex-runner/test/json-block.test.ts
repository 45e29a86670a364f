import fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod/mini";
import { findJsonBlock } from "../src/json-block.ts";

const schema = z.object({ verdict: z.string(), more: z.optional(z.unknown()) });
const WORDS = [
  "Here: ",
  "```json\n",
  "{x}",
  "}",
  '"',
  "\\",
  '("{")',
  '{"other":1}',
  '{"verdict": x}',
  "\r\n",
];
const remarkOf = (words: string[]) =>
  fc.array(fc.constantFrom(...words)).map((all) => all.join(""));

test("the one valid object is found, whatever it holds and whatever is around it", () => {
  const before = remarkOf([...WORDS, '{"verdict":["a draft that is cut']);
  const property = fc.property(before, fc.jsonValue(), remarkOf(WORDS), (first, more, last) => {
    const block = JSON.stringify({ verdict: '}{"verdict":\\', more }, null, 1);
    expect(findJsonBlock(first + block + last, schema)).toEqual(JSON.parse(block));
  });
  fc.assert(property, { seed: 2026, numRuns: 500 });
});

test.each([
  ["prose", "It is fine."],
  ["a draft and an answer", '{"verdict":"approve"} or rather {"verdict":"needs-attention"}'],
  ["a quotation and an answer that is cut off", 'It says {"verdict":"approve"}. {"verdict":"nee'],
  ["a megabyte of openings", '{"verdict":'.repeat(100_000)],
])("%s has no one block", (_name, answer) => {
  expect(findJsonBlock(answer, schema)).toBeUndefined();
});
