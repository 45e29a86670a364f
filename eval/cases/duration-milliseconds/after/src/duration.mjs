const UNIT_MS = {
  ms: 1,
  s: 1000,
  m: 60 * 1000,
  h: 60 * 60 * 1000,
  d: 24 * 60 * 60 * 1000,
};

/** Parses a setting such as "250ms" or "2h" into milliseconds. */
export function parseDuration(text) {
  const match = /^(\d+)(ms|s|m|h|d)$/.exec(text);
  if (!match) throw new RangeError(`Invalid duration: ${text}`);
  return Number(match[1]) * UNIT_MS[match[2]];
}
