// Billing periods are calendar months in UTC.

/** The period that holds `date`, such as "2024-03". */
export function periodKey(date) {
  return date.toISOString().slice(0, 7);
}
