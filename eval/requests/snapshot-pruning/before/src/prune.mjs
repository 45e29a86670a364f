const KEEP = 10;

/** The snapshots that may be removed. takenAt is in milliseconds since the epoch. */
export function expired(snapshots) {
  const newestFirst = snapshots.toSorted((a, b) => b.takenAt - a.takenAt);
  return newestFirst.slice(KEEP);
}
