export function createBackups() {
  const backups = new Map();
  return {
    /** `takenAt` is in epoch milliseconds, and no two backups share one. */
    add(id, takenAt, bytes) {
      backups.set(id, { id, takenAt, bytes });
    },

    remove(id) {
      backups.delete(id);
    },

    /** The most recent backups, newest first. */
    list(limit = Infinity) {
      return [...backups.values()].sort((a, b) => b.takenAt - a.takenAt).slice(0, limit);
    },
  };
}
