// Billing periods are calendar months in UTC.

/** The period that holds `date`, such as "2024-03". */
export function periodKey(date) {
  return date.toISOString().slice(0, 7);
}

/** The number of days in the period that holds `date`. */
export function daysInPeriod(date) {
  const lastDay = new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + 1, 0));
  return lastDay.getUTCDate();
}

/** The days left in the period, counting the day of `date` itself. */
export function daysLeft(date) {
  return daysInPeriod(date) - date.getUTCDate() + 1;
}
