/** Events are half-open ranges { start, end } in minutes, and may overlap. */
export function createCalendar() {
  const events = [];
  return {
    add(person, start, end) {
      if (!(start < end)) throw new RangeError("An event must end after it starts");
      events.push({ person, start, end });
    },

    /** A person's events that overlap the range. */
    between(person, start, end) {
      return events.filter(
        (event) => event.person === person && event.start < end && event.end > start,
      );
    },
  };
}
