const UNIT_SECONDS = { s: 1, m: 60, h: 3600, d: 86400 };

/** Parses a setting such as "30s" or "2h" into seconds. */
export function parseDuration(text) {
  const match = /^(\d+)(s|m|h|d)$/.exec(text);
  if (!match) throw new RangeError(`Invalid duration: ${text}`);
  return Number(match[1]) * UNIT_SECONDS[match[2]];
}
