// It has an entry point of its own, so that the plugin can use it without loading the engine.

const MAX_EXCERPT_LINES = 20;
const MAX_EXCERPT_LINE_CHARACTERS = 400;

/** Shortens a text to `limit`, and leaves no half of a surrogate pair at its end. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, limit - 1).replace(/\p{Surrogate}$/u, "")}…`;
}

/** Shortens a text to `limit` by leaving out its middle, or with `start` 0 all but its end. */
export function clipMiddle(text: string, limit: number, start: number = limit / 2): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, start)}…${text.slice(start + 1 - limit)}`.replaceAll(
    /\p{Surrogate}/gu,
    "",
  );
}

/** Fits someone else's words on one line, so that they cannot pass for lines of ours. */
export function oneLine(text: string, limit: number = 200): string {
  return clip(
    text
      .slice(0, limit * 4)
      .replaceAll(/\s+/g, " ")
      .trim(),
    limit,
  );
}

/** Joins the parts that are there with blank lines. */
export function paragraphs(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

/** The start of some lines of code, for quoting. */
export function toExcerpt(lines: string[], maxLines: number = MAX_EXCERPT_LINES): string {
  return lines
    .slice(0, maxLines)
    .map((line) => clip(line, MAX_EXCERPT_LINE_CHARACTERS))
    .join("\n");
}
