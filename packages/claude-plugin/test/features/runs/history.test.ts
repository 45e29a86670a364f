import { expect, test } from "vitest";
import type { Run } from "../../../src/features/runs/record.ts";
import { interruptedUndoOf, undoableRescues } from "../../../src/features/runs/history.ts";

const MISSING = { kind: "missing" } as const;

/** `a` is a rescue of the files 1 and 2, `u>a` an undo of it, `u?a` one that was cut short, and `u>a:1` one of a file. */
function runsOf(history: string): Run[] {
  return history.split(" ").map((word, started_at): Run => {
    const [id = "", undoes, path] = word.split(/[>?:]/);
    const only = path ? [path] : undefined;
    const changes = (only ?? ["1", "2"]).map(
      (each) => ({ path: each, status: "added", before: MISSING, after: MISSING }) as const,
    );
    const common = { id, workspace: "", started_at, changes };
    return undoes
      ? { ...common, kind: "undo", undoes, finished: word.includes(">"), only }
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
  ["a u>a:1", "a"],
  ["a u>a:1 v>a:2", ""],
  ["a u>a:1 v?a:2", "a"],
  ["a u>a:1 v>a:2 w>u", "a"],
  ["a u>a v>u:1", "a"],
  ["a u>a v>u:1 w>a:1", ""],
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
