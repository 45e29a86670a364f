export function isFree(calendar, people, start, end) {
  return people.every((person) => calendar.between(person, start, end).length === 0);
}
