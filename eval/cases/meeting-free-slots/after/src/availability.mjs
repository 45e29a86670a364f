export function isFree(calendar, people, start, end) {
  return people.every((person) => calendar.between(person, start, end).length === 0);
}

function busyBlocks(events) {
  const blocks = [];
  for (const { start, end } of events.toSorted((a, b) => a.start - b.start)) {
    const last = blocks.at(-1);
    if (last && start <= last.end) {
      last.end = Math.max(last.end, end);
    } else {
      blocks.push({ start, end });
    }
  }
  return blocks;
}

/** The gaps of at least `minutes` within `range` in which all of `people` are free. */
export function freeSlots(calendar, people, range, minutes) {
  if (!(minutes > 0)) throw new RangeError("The length of a meeting must be positive");
  const events = people.flatMap((person) => calendar.between(person, range.start, range.end));
  const gaps = [];
  let cursor = range.start;
  for (const block of busyBlocks(events)) {
    gaps.push({ start: cursor, end: block.start });
    cursor = block.end;
  }
  gaps.push({ start: cursor, end: range.end });
  return gaps.filter((gap) => gap.end - gap.start >= minutes);
}

/** The earliest meeting of `minutes` that fits within `range`, or null. */
export function suggestMeeting(calendar, people, range, minutes) {
  const [slot] = freeSlots(calendar, people, range, minutes);
  return slot ? { start: slot.start, end: slot.start + minutes } : null;
}
