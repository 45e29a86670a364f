import fc from "fast-check";
import { expect, test } from "vitest";
import { findJsonBlock } from "../src/json-block.ts";

const remark = fc
  .array(
    fc.constantFrom("Here: ", "```json\n", "```", "{x}", "}", '"', "\\", '{"other":1}', "\r\n"),
  )
  .map((words) => words.join(""));

test("the one object with the key is found, whatever it holds and whatever is around it", () => {
  const property = fc.property(remark, fc.jsonValue(), remark, (before, value, after) => {
    const block = JSON.stringify({ verdict: value, text: '}{"verdict":\\' }, null, 1);
    expect(findJsonBlock(before + block + after, "verdict")).toBe(block);
  });
  fc.assert(property, { seed: 2026, numRuns: 500 });
});

test.each([
  ["prose", "It is fine."],
  ["a draft and an answer", '{"verdict":"approve"} or rather {"verdict":"needs-attention"}'],
  ["a quotation and an answer that is cut off", 'It says {"verdict":"approve"}. {"verdict":"nee'],
])("%s has no one block", (_name, answer) => {
  expect(findJsonBlock(answer, "verdict")).toBeUndefined();
});
