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
