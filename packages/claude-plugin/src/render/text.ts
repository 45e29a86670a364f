// Control characters but tab and line feed, and the marks that reorder text on screen.
// oxlint-disable-next-line no-control-regex
const UNSAFE = /[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** Makes text safe for a terminal by showing what would have acted on it. */
export function printable(text: string): string {
  return text.replaceAll("\r\n", "\n").replaceAll(UNSAFE, escape);
}

/** JSON that is safe for a terminal, and parses to the same value. */
export function printableJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replaceAll(UNSAFE, escape);
}

function escape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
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

export function clip(text: string, limit: number): string {
  return text.length <= limit
    ? text
    : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

export function quote(text: string): string {
  return `"${oneLine(text, 60)}"`;
}

/** A path on one line. One that needs it is quoted as in JSON. */
export function showPath(path: string): string {
  return /[\p{Cc}\p{Cs}\u2028\u2029]/u.test(path) ? JSON.stringify(path) : path;
}

/** An option's value as it must be typed in a slash command. */
export function asTyped(value: string): string {
  return /\s/.test(value) ? `"${value}"` : value;
}

export function count(number: number, noun: string): string {
  return `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;
}

/** The first lines of a list, and how many more there are. */
export function shortList(lines: string[], limit: number, more: string = ""): string[] {
  if (lines.length <= limit) return lines;
  return [...lines.slice(0, limit), `… and ${lines.length - limit} more${more}`];
}

export function pathList(paths: string[], limit: number): string {
  return shortList(paths.map(showPath), limit).join(", ");
}

/** Joins the parts that are there with blank lines. */
export function paragraphs(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

/** A Markdown code block that nothing in `code` can close. */
export function fenced(code: string): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}\n${code}\n${fence}`;
}

// `toLocaleString` would load the locale data, which takes longer than the rest of a command's output.
function grouped(number: number): string {
  return String(number).replaceAll(/\B(?=(\d{3})+$)/g, ",");
}

/** Lines up rows in columns. */
export function table(rows: string[][], indent: string = ""): string {
  const widths = (rows[0] ?? []).map((_, column) =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0)),
  );
  const line = (row: string[]) =>
    row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ");
  return rows.map((row) => indent + line(row).trimEnd()).join("\n");
}
