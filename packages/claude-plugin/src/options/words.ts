export interface Word {
  /** As typed, with any quotes. */
  raw: string;
  start: number;
}

// Options come first, so the words of a long text need not be looked at.
const MAX_WORDS = 200;

// A quote counts only where a value starts, so that the one in `it's` does not. Backslashes escape
// nothing, because Windows paths are full of them.
const WORD = /(?:--[\w-]+=)?(?:"[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’)(?=\s|$)|\S+/g;

/** Finds the leading words of a slash command's arguments, and where each starts. */
export function leadingWords(raw: string): Word[] {
  const words = [];
  for (const match of raw.matchAll(WORD)) {
    if (words.push({ raw: match[0], start: match.index }) === MAX_WORDS) break;
  }
  return words;
}

export function allWords(raw: string): string[] {
  return raw.match(WORD) ?? [];
}

/** Returns a value without its quotes, or `undefined` if one is left open. */
export function unquote(value: string): string | undefined {
  if (/^(".*"|'.*'|“.*”|‘.*’)$/s.test(value)) return value.slice(1, -1);
  return /^["'“‘]/.test(value) ? undefined : value;
}
