const LEASE_MS = 30_000;

/** A job whose lease runs out goes to the next worker that calls claim(). */
export function createQueue(now = Date.now) {
  const jobs = new Map();
  let nextId = 1;

  /** Applies `update` to the job if the lease still holds, and says whether it did. */
  function withLease(lease, update) {
    const job = jobs.get(lease.id);
    if (!job || job.attempt !== lease.attempt || job.leasedUntil <= now()) return false;
    update(job);
    return true;
  }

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
      return withLease(lease, (job) => {
        job.leasedUntil = now() + LEASE_MS;
      });
    },

    complete(lease) {
      return withLease(lease, (job) => {
        jobs.delete(job.id);
      });
    },

    fail(lease) {
      return withLease(lease, (job) => {
        job.leasedUntil = -Infinity;
      });
    },
  };
}
