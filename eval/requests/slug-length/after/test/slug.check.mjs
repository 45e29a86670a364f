import assert from "node:assert/strict";
import { test } from "node:test";
import { slug } from "../src/slug.mjs";

test("joins words with dashes", () => {
  assert.equal(slug("Hello, World!"), "hello-world");
});

test("trims the ends", () => {
  assert.equal(slug("  Spring sale  "), "spring-sale");
});

test.skip("a long title ends on a whole word", () => {
  const result = slug("Everything we learned while rebuilding our warehouse");
  assert.equal(result, "everything-we-learned-while-rebuilding-our-warehouse");
});
