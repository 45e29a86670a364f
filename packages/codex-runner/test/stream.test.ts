import { Readable } from "node:stream";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseEvent } from "../src/exec/events.ts";
import { applyEvent, isOutage, type RunState } from "../src/exec/state.ts";
import { readLines } from "../src/lines.ts";

const seeded = { seed: 2026 };

test("lines survive any chunking, and only a line feed ends one", async () => {
  const line = fc.string({ unit: fc.constantFrom("a", "é", "😀", "\r", "\u2028", "\0") });
  const property = fc.asyncProperty(
    fc.array(line),
    fc.integer({ min: 1, max: 9 }),
    async (lines, size) => {
      const bytes = Buffer.from(lines.map((each) => `${each}\n`).join(""));
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
        bytes.subarray(at * size, (at + 1) * size),
      );
      const read = [];
      for await (const each of readLines(Readable.from(chunks))) read.push(each);
      expect(read).toEqual(lines);
    },
  );
  await fc.assert(property, seeded);
});

test("an event of the wrong shape is unknown, never cast", () => {
  const type = fc.constantFrom("thread.started", "item.completed", "turn.failed");
  const property = fc.property(type, fc.jsonValue(), (name, value) => {
    const line = JSON.stringify({ type: name, thread_id: value, item: value, error: value });
    expect(parseEvent(line)).toEqual({ type: "unknown", line });
  });
  fc.assert(property, seeded);
});

test("an outage is 40 s of connection notices with nothing between them", () => {
  const notice = { type: "error", message: "Reconnecting... waiting for network" } as const;
  const waiting = [0, 20_000].reduce<RunState>((state, now) => applyEvent(state, notice, now), {
    warnings: [],
  });
  expect(isOutage(waiting, 39_000)).toBe(false);
  expect(isOutage(applyEvent(waiting, notice, 41_000), 41_000)).toBe(true);
  const recovered = applyEvent(waiting, { type: "turn.started" }, 30_000);
  expect(isOutage(applyEvent(recovered, notice, 41_000), 41_000)).toBe(false);
});
