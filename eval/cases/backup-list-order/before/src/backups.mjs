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

    list() {
      return [...backups.values()].sort((a, b) => a.takenAt - b.takenAt);
    },
  };
}
