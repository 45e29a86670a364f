export type Severity = "critical" | "high" | "medium" | "low";

/** Most severe first. */
export const severities: readonly Severity[] = ["critical", "high", "medium", "low"];

/** Returns a copy with the most severe first. Equals stay in the order the reviewer chose. */
export function sortFindings<T extends { severity: Severity }>(findings: readonly T[]): T[] {
  return findings.toSorted(bySeverity);
}

export function bySeverity(a: { severity: Severity }, b: { severity: Severity }): number {
  return severities.indexOf(a.severity) - severities.indexOf(b.severity);
}
