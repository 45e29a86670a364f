/** Shortens a text to `limit`, and leaves no half of a surrogate pair at its end. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, limit - 1).replace(/\p{Surrogate}$/u, "")}…`;
}
