import { expect, test } from "vitest";
import type { Run } from "../../../src/features/runs/record.ts";
import { interruptedUndoOf, undoableRescues } from "../../../src/features/runs/history.ts";

/** `a` is a rescue, `u>a` an undo of it, and `u?a` one that was cut short. */
function runsOf(history: string): Run[] {
  return history.split(" ").map((word, started_at): Run => {
    const [id = "", undoes] = word.split(/[>?]/);
    const common = { id, workspace: "", started_at, changes: [] };
    return undoes
      ? { ...common, kind: "undo", undoes, finished: word.includes(">") }
      : { ...common, kind: "rescue", snapshot: "" };
  });
}

test.each([
  ["a b c", "c b a"],
  ["a b u>b", "a"],
  ["a b u>a", "b"],
  ["a u?a", "a"],
  ["a u>a v>u", "a"],
  ["a u>a v?u", ""],
  ["a u>a v>u w>v", ""],
  ["a u>a v>u w>a", ""],
])("after %j the rescues to undo are %j", (history, expected) => {
  const ids = undoableRescues(runsOf(history)).map(({ id }) => id);
  expect(ids.join(" ")).toBe(expected);
});

test.each([
  ["a u?a", "u"],
  ["a u>a", undefined],
  ["a u?a v>u", undefined],
  ["a b u?b", undefined],
])("after %j the first rescue's undo to finish is %s", (history, expected) => {
  const runs = runsOf(history);
  expect(interruptedUndoOf(runs[0]!, runs)?.id).toBe(expected);
});
