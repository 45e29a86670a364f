// Versions are compared as bags of lines. That is quick, and it only chooses what to diff against.

/** How many more of each line one version has than another. Lines that they have alike are left out. */
export type Surplus = Map<string, number>;

/** The mode counts as a line, and so does the whole of a file that is not text. */
export function countLines(version: string, text: Buffer | null): Surplus {
  const [mode, id] = version.split(" ");
  const counts: Surplus = new Map([[`\nmode ${mode}`, 1]]);
  for (const line of text?.toString("latin1").split("\n") ?? [`\ncontent ${id}`])
    counts.set(line, (counts.get(line) ?? 0) + 1);
  return counts;
}

export function subtract(a: Surplus, b: Surplus): Surplus {
  const result = new Map(a);
  for (const [line, count] of b) {
    const left = (result.get(line) ?? 0) - count;
    if (left === 0) result.delete(line);
    else result.set(line, left);
  }
  return result;
}

export function sizeOf(surplus: Surplus): number {
  let size = 0;
  for (const count of surplus.values()) size += Math.abs(count);
  return size;
}

/** How many of the lines that `change` adds or removes are added or removed by `other` too. */
export function countShared(change: Surplus, other: Surplus): number {
  let shared = 0;
  for (const [line, count] of change) {
    const others = other.get(line) ?? 0;
    if (count * others > 0) shared += Math.min(Math.abs(count), Math.abs(others));
  }
  return shared;
}

export function isPartOf(change: Surplus, whole: Surplus): boolean {
  return countShared(change, whole) === sizeOf(change);
}

export function additionsOf(change: Surplus): Surplus {
  return new Map([...change].filter(([, count]) => count > 0));
}
