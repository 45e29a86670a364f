/** In UTC and to the minute, such as `2026-03-14 09:15`. */
export function showTime(time: number | string): string {
  return new Date(time).toISOString().slice(0, 16).replace("T", " ");
}
