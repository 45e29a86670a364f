/** The day a month after a YYYY-MM-DD date. */
export function nextRenewal(date) {
  const [year, month, day] = date.split("-").map(Number);
  return new Date(Date.UTC(year, month, day)).toISOString().slice(0, 10);
}
