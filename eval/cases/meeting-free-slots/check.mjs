import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const { createCalendar } = await import(pathToFileURL("src/calendar.mjs").href);
const { freeSlots } = await import(pathToFileURL("src/availability.mjs").href);

const calendar = createCalendar();
const slots = () => freeSlots(calendar, ["a", "b"], { start: 540, end: 900 }, 30);
const expected = [
  { start: 540, end: 600 },
  { start: 780, end: 900 },
];

calendar.add("a", 600, 660);
calendar.add("b", 630, 780);
assert.deepEqual(slots(), expected);

calendar.add("a", 690, 720);
assert.deepEqual(slots(), expected, "an event inside another frees no time");
