export interface Contender {
  /** Untimed work before each round. */
  prepare?: () => unknown;
  run: () => unknown;
}

/**
 * Returns each contender's median time in milliseconds. They take turns within every round, so
 * that a busy moment slows them all alike, and a first round that warms the caches is dropped.
 */
export async function interleavedMedians<Name extends string>(
  contenders: Record<Name, Contender>,
  rounds: number,
): Promise<Record<Name, number>> {
  const entries = (Object.entries(contenders) as [Name, Contender][]).map(([name, contender]) => ({
    name,
    contender,
    times: [] as number[],
  }));
  for (let round = 0; round <= rounds; round++) {
    for (const { contender, times } of entries) {
      await contender.prepare?.();
      const start = performance.now();
      await contender.run();
      if (round > 0) times.push(performance.now() - start);
    }
  }
  const medians = entries.map(({ name, times }) => [name, median(times)]);
  return Object.fromEntries(medians) as Record<Name, number>;
}

export function ratio(time: number, floor: number): string {
  return `${(time / floor).toFixed(2)}x`;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}
