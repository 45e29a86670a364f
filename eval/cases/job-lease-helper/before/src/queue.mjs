const LEASE_MS = 30_000;

/** A job whose lease runs out goes to the next worker that calls claim(). */
export function createQueue(now = Date.now) {
  const jobs = new Map();
  let nextId = 1;

  return {
    add(payload) {
      const id = nextId++;
      jobs.set(id, { id, payload, attempt: 0, leasedUntil: -Infinity });
    },

    claim() {
      const job = [...jobs.values()].find((candidate) => candidate.leasedUntil <= now());
      if (!job) return null;
      job.attempt += 1;
      job.leasedUntil = now() + LEASE_MS;
      return { id: job.id, attempt: job.attempt, payload: job.payload };
    },

    extend(lease) {
      const job = jobs.get(lease.id);
      if (!job || job.attempt !== lease.attempt) return false;
      if (job.leasedUntil <= now()) return false;
      job.leasedUntil = now() + LEASE_MS;
      return true;
    },

    complete(lease) {
      const job = jobs.get(lease.id);
      if (!job || job.attempt !== lease.attempt) return false;
      if (job.leasedUntil <= now()) return false;
      jobs.delete(job.id);
      return true;
    },

    fail(lease) {
      const job = jobs.get(lease.id);
      if (!job || job.attempt !== lease.attempt) return false;
      if (job.leasedUntil <= now()) return false;
      job.leasedUntil = -Infinity;
      return true;
    },
  };
}
