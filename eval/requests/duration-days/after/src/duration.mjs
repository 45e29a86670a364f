const SECONDS = { s: 1, m: 60, h: 3600, d: 86_400 };

export function parseDuration(text) {
  const match = /^(\d{1,6})([smhd])$/.exec(text);
  if (!match) throw new SyntaxError(`Not a duration: ${text}`);
  return Number(match[1]) * SECONDS[match[2]];
}
