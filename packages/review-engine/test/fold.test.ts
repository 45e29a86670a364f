import fc from "fast-check";
import { expect, test } from "vitest";
import type { FindingEvent, Happening } from "../src/findings/events.ts";
import { foldEvents } from "../src/findings/fold.ts";

const reported = (title: string, status = "open", before = "v1") =>
  ({
    kind: "reported",
    finding: { title, file: "a" },
    status,
    branch: { name: "main", key: "main" },
    change: { files: [{ path: "a", before }] },
  }) as Happening;
const dismissed: Happening = { kind: "dismissed", reason: "No.", anchors: null };
const eventsOf = (...steps: Happening[][]): FindingEvent[] =>
  steps.flatMap((all, step) =>
    all.map((each) => ({ ...each, id: "x", step, at: "", report: null })),
  );

test.each<[string, Happening[], string]>([
  ["a dismissal over a repeat", [dismissed, reported("Again")], "dismissed"],
  [
    "a repeat over a silent review",
    [reported("Again"), { kind: "resolved", is_untraced: false }],
    "open",
  ],
  ["reopening over a dismissed repeat", [{ kind: "reopened" }, reported("B", "dismissed")], "open"],
])(
  "of events made side by side, %s prevails, in whatever order they are read",
  (_, both, status) => {
    const events = eventsOf([reported("First")], both);
    const property = fc.property(fc.shuffledSubarray(events, { minLength: 3 }), (shuffled) => {
      expect(foldEvents(shuffled)).toMatchObject([{ status }]);
    });
    fc.assert(property, { seed: 2026, numRuns: 20 });
  },
);

test("a repeat brings new words but keeps the first change, and a dismissed one brings neither", () => {
  const steps = [[reported("First")], [reported("Second", "open", "v2")], [dismissed]];
  expect(foldEvents(eventsOf(...steps, [reported("Third", "dismissed", "v3")]))).toMatchObject([
    { finding: { title: "Second" }, change: { files: [{ before: "v1" }] } },
  ]);
});
