const ALWAYS_KEEP = 3;
const MAX_AGE_MS = 30 * 24 * 60 * 60 * 1000;

/** The snapshots that may be removed. takenAt is in milliseconds since the epoch. */
export function expired(snapshots, now = Date.now()) {
  const newestFirst = snapshots.toSorted((a, b) => b.takenAt - a.takenAt);
  return newestFirst.slice(ALWAYS_KEEP).filter((snapshot) => now - snapshot.takenAt > MAX_AGE_MS);
}
