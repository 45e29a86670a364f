import { expired } from "./prune.mjs";

export function pruneReport(snapshots) {
  const old = expired(snapshots);
  const bytes = old.reduce((sum, snapshot) => sum + snapshot.bytes, 0);
  return {
    ids: old.map((snapshot) => snapshot.id),
    remaining: snapshots.length - old.length,
    megabytes: Math.round(bytes / 1e6),
  };
}
