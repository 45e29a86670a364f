import { expect, test } from "vitest";
import { threadIdOf } from "../src/import.ts";

test.each([
  [{}, "it gave no reason"],
  [{ itemTypeResults: [{ successes: [], failures: [] }] }, "it gave no reason"],
  [{ itemTypeResults: [{ successes: [{ target: null }] }] }, "it gave no reason"],
  [{ itemTypeResults: [{ failures: [{ message: "disk full" }] }] }, "disk full"],
])("a completion without a thread id is a failure: %j", (completion, reason) => {
  expect(() => threadIdOf(completion)).toThrow(
    `Codex made no thread from the conversation (${reason}).`,
  );
});
