import fc from "fast-check";
import { expect, test } from "vitest";
import { type FileToUndo, planUndo, toRunChange } from "../../src/checkpoint/plan.ts";
import { versionOf } from "../../src/checkpoint/version.ts";
import type { FileState } from "../../src/index.ts";

const file = (text: string, mode = 0o644): FileState => ({
  kind: "file",
  bytes: Buffer.from(text),
  mode,
});
const link = (target: string): FileState => ({ kind: "symlink", target: Buffer.from(target) });
const MISSING: FileState = { kind: "missing" };
const NOTHING = { steps: [], doubts: [], impossible: [], rewritten: [] };

/** A file that went from `original` to `after` in the run, and is `now`. */
function edited(original: FileState, after: FileState, now = after, more = {}): FileToUndo {
  const versions = { before: versionOf(original), after: versionOf(after) };
  return {
    change: { path: "f", status: "modified", ...versions, ...more },
    original,
    current: versionOf(now),
  };
}

test("a file that is as the run left it goes back with no doubt", () => {
  expect(planUndo([edited(file("a"), file("b"))], undefined)).toEqual({
    ...NOTHING,
    steps: [{ path: "f", state: file("a"), current: versionOf(file("b")) }],
  });
});

test.each([
  ["content", file("c")],
  ["mode", file("b", 0o600)],
  ["kind", link("b")],
  ["existence", MISSING],
])("a later change of %s is a doubt, whatever other doubts there are", (_name, now) => {
  const plan = planUndo([edited(file("a"), file("b"), now, { doubt: "own" })], "all");
  expect(plan.steps).toHaveLength(1);
  expect(plan.doubts).toEqual([{ path: "f", reason: "it has changed since the run" }]);
});

test("a file's own doubt comes before the doubt about all", () => {
  const files = [{ doubt: "own" }, {}].map((more) => edited(file("a"), MISSING, MISSING, more));
  expect(planUndo(files, "all").doubts.map(({ reason }) => reason)).toEqual(["own", "all"]);
});

test("a file that is already as it was needs no step and raises no doubt", () => {
  expect(planUndo([edited(file("a"), file("b"), file("a"))], "all")).toEqual(NOTHING);
});

test.each(["original", "current"])("a file whose %s version is unknown is left alone", (side) => {
  const unknown = { ...edited(file("a"), file("b")), [side]: { kind: "unknown", reason: "why" } };
  expect(planUndo([unknown], undefined)).toEqual({
    ...NOTHING,
    impossible: [{ path: "f", reason: "why" }],
  });
});

test.each([
  ["stays private", 0o644, 0o600, 0o600],
  ["stays private and executable", 0o755, 0o700, 0o700],
  ["is not made more open", 0o644, 0o666, 0o644],
  ["is writable by its owner again", 0o644, 0o400, 0o600],
  ["takes Git's mode if the run changed its executable bit", 0o644, 0o700, 0o644],
])("a file that was clean %s", (_name, checkedOut, now, expected) => {
  const after = file("b", now);
  const clean = edited(file("a", checkedOut), after, after, { before: { kind: "clean" } });
  expect(planUndo([clean], undefined).steps[0]?.state).toEqual(file("a", expected));
});

test("a file with a copy gets exactly the mode that it had", () => {
  const plan = planUndo([edited(file("a", 0o666), file("b", 0o600))], undefined);
  expect(plan.steps[0]?.state).toEqual(file("a", 0o666));
});

test("no step replaces without a doubt what the run did not leave, and each can be reversed", () => {
  const state = fc.constantFrom(file("a"), file("b"), file("a", 0o755), link("a"), MISSING);
  const property = fc.property(state, state, state, (original, after, now) => {
    const { steps, doubts } = planUndo([edited(original, after, now)], undefined);
    const status = original === MISSING ? "deleted" : now === MISSING ? "added" : "modified";
    const reversible = { path: "f", status, before: versionOf(now), after: versionOf(original) };
    expect(steps.map(toRunChange)).toEqual(now === original ? [] : [reversible]);
    expect(doubts).toHaveLength(now === original || now === after ? 0 : 1);
  });
  fc.assert(property, { seed: 2026, numRuns: 1000 });
});
