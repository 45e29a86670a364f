/** Removes all but the `keep` most recent backups, and returns how many it removed. */
export function prune(backups, keep) {
  if (!Number.isInteger(keep) || keep < 1) {
    throw new RangeError("At least one backup must be kept");
  }
  const expired = backups.list().slice(keep);
  for (const backup of expired) backups.remove(backup.id);
  return expired.length;
}
