import { expect, test } from "vitest";
import { attributeChanges, type ObservedChange } from "../../src/checkpoint/attribute.ts";

const NOW = { kind: "file", sha256: "now", mode: 0o644 } as const;
const COPY = { kind: "file", sha256: "copy", mode: 0o600 } as const;
const MISSING = { kind: "missing" } as const;
const CLEAN = { kind: "clean" };
const CHECKPOINT = {
  uncommitted: [{ path: "mine", contents: COPY }],
  ignored: [".env", "build/", "deep/er/"],
};
const unknown = (words: string) => ({ kind: "unknown", reason: expect.stringContaining(words) });

function attribute(
  status: ObservedChange["status"],
  path: string,
  more: Partial<ObservedChange> = {},
) {
  const observed = { path, status, current: NOW, isUntouched: false, origin: undefined, ...more };
  return attributeChanges([observed], CHECKPOINT);
}

test.each([
  ["added", "new", NOW, MISSING],
  ["modified", "tracked", NOW, CLEAN],
  ["deleted", "tracked", MISSING, CLEAN],
  ["modified", "mine", NOW, COPY],
  ["deleted", "mine", MISSING, COPY],
] as const)(
  "%s %s comes from nothing, the snapshot or its copy",
  (status, path, current, before) => {
    expect(attribute(status, path, { current })).toEqual([
      { path, status, before, after: current },
    ]);
  },
);

test.each([".env", "build/out", "deep/er/still/out"])(
  "%s, which was ignored, is no change if untouched, and otherwise has an unknown past",
  (path) => {
    expect(attribute("added", path, { isUntouched: true })).toEqual([]);
    expect(attribute("added", path)).toMatchObject([{ before: unknown("ignored before the run") }]);
  },
);

test.each([".env.example", "build", "builder/out", "deep/out", "src/build/out"])(
  "%s only resembles an ignored path, and is new",
  (path) => {
    expect(attribute("added", path)).toMatchObject([{ before: MISSING }]);
  },
);

test("a file that became ignored is no change if untouched, and otherwise modified", () => {
  expect(attribute("deleted", "mine", { isUntouched: true })).toEqual([]);
  expect(attribute("deleted", "mine")).toEqual([
    { path: "mine", status: "modified", before: COPY, after: NOW },
  ]);
});

test.each([
  [{ kind: "ignored", path: ".env" }, "it was the ignored file .env"],
  [{ kind: "ignored", path: "two\nlines" }, '"two\\nlines"'],
  [{ kind: "elsewhere" }, "older than the run"],
] as const)(
  "a file from %j is never taken for new, and is a doubt if it replaced one",
  (origin, words) => {
    expect(attribute("added", "new", { origin })).toMatchObject([{ before: unknown(words) }]);
    expect(attribute("modified", "tracked", { origin })).toMatchObject([
      { before: CLEAN, doubt: expect.stringContaining(words) },
    ]);
  },
);

test("a new file that looks like a vanished ignored one can be deleted, but with a doubt", () => {
  expect(attribute("added", "new", { origin: { kind: "lookalike", path: ".env" } })).toMatchObject([
    {
      before: MISSING,
      doubt: expect.stringContaining("may hold what was in the ignored file .env"),
    },
  ]);
});
