// Control characters but tab and line feed, and the marks that reorder text on screen.
// oxlint-disable-next-line no-control-regex
const UNSAFE = /[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** Makes text safe for a terminal by showing what would have acted on it. */
export function printable(text: string): string {
  return text.replaceAll("\r\n", "\n").replaceAll(UNSAFE, toUnicodeEscape);
}

/** JSON that is safe for a terminal, and parses to the same value. */
export function printableJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replaceAll(UNSAFE, toUnicodeEscape);
}

/**
 * GitHub's runner obeys a line that starts with `::` or has `##[` in it, on stdout or stderr. In JSON only a
 * string can have either, so it parses to the same value.
 */
export function withoutWorkflowCommands(text: string): string {
  return text
    .replaceAll(/(?<=##)\[/g, toUnicodeEscape)
    .replaceAll(/^([^\S\n]*:):/gm, `$1${toUnicodeEscape(":")}`);
}

function toUnicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
