import fc from "fast-check";
import { expect, test } from "vitest";
import { type Activity, findAuthor } from "../../src/checkpoint/authors.ts";

const IDLE: Activity = {
  patches: [],
  commands: [],
  unknown: [],
  othersEdits: [],
  othersCommands: [],
};
const span = (from: number, to = from) => ({ from, to, at: to });
const DURING = [span(10, 20)];

test.each([
  [[span(15)], {}, "other"],
  [[span(15)], { commands: DURING }, "run"],
  [[span(9), span(21)], { commands: DURING }, "other"],
  [[span(15), span(21)], { commands: DURING }, "both"],
  [[span(15)], { commands: DURING, othersEdits: DURING }, "other"],
  [[span(11), span(15)], { commands: DURING, othersEdits: [span(14, 16)] }, "both"],
  [[span(15)], { commands: DURING, othersCommands: DURING }, "unknown"],
  [[span(15)], { patches: DURING, othersCommands: DURING }, "run"],
  [[span(15)], { patches: DURING, othersEdits: DURING }, "unknown"],
  [[span(25)], { patches: DURING }, "both"],
  [[span(15)], { unknown: DURING }, "unknown"],
  [[span(0, 15)], { commands: DURING }, "run"],
  [[span(0, 25)], { commands: DURING }, "unknown"],
  [[{ from: 0, to: 15 }], { commands: DURING }, "unknown"],
  [[{ from: 0, to: 25 }], { commands: DURING, othersEdits: [span(24, 26)] }, "unknown"],
  [[{ from: 0, to: 5 }], { commands: DURING }, "other"],
  [[span(15), span(900)], { commands: [span(0, 999)], othersEdits: [span(10, 999)] }, "both"],
])("writes at %j, with %j, are by: %s", (writes, activity, author) => {
  expect(findAuthor(writes, { ...IDLE, ...activity })).toBe(author);
});

test("however little is known of its time, a write by one of the run's commands is never another's", () => {
  const spans = fc.array(
    fc.tuple(fc.nat(100), fc.nat(20)).map(([at, length]) => span(at, at + length)),
  );
  const property = fc.property(
    spans,
    spans,
    spans,
    fc.nat(100),
    fc.nat(30),
    fc.nat(30),
    (writes, othersEdits, othersCommands, at, early, late) => {
      const activity = {
        ...IDLE,
        commands: [span(at - 1, at + 1)],
        othersEdits: othersEdits.filter(({ from, to }) => at + late < from || to < at + late),
        othersCommands,
      };
      expect(findAuthor([...writes, span(at - early, at + late)], activity)).not.toBe("other");
    },
  );
  fc.assert(property, { seed: 20_260_119, numRuns: 500 });
});
