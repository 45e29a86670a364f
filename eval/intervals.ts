/** A value with its 95% confidence interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

const Z = 1.959964;

/** Wilson's interval, which stays sound for few trials and for shares of 0 and 1. */
export function estimateShare(count: number, total: number): Estimate {
  const centre = (count + Z ** 2 / 2) / (total + Z ** 2);
  const spread = (Z * Math.sqrt((count * (total - count)) / total + Z ** 2 / 4)) / (total + Z ** 2);
  return {
    value: count / total,
    low: Math.max(0, centre - spread),
    high: Math.min(1, centre + spread),
  };
}

/**
 * The sign test's interval, which assumes no distribution. Fewer than six values cannot reach 95%,
 * and give their whole range.
 */
export function estimateMedian(values: number[]): Estimate | undefined {
  if (values.length === 0) return undefined;
  const sorted = values.toSorted((a, b) => a - b);
  const at = (index: number) => sorted[index] ?? Number.NaN;
  const last = sorted.length - 1;
  const trimmed = countValuesOutside(sorted.length);
  return {
    value: (at(Math.floor(last / 2)) + at(Math.ceil(last / 2))) / 2,
    low: at(trimmed),
    high: at(last - trimmed),
  };
}

/** The most heads in `total` fair tosses for which that many or fewer has a chance of at most 2.5%. */
function countValuesOutside(total: number): number {
  let chance = 0.5 ** total;
  for (let heads = 1, sum = chance; ; heads++) {
    chance *= (total - heads + 1) / heads;
    sum += chance;
    if (sum > 0.025) return heads - 1;
  }
}
