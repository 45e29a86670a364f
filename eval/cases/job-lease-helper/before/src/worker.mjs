/** Runs one job, if there is one. Several workers share a queue. */
export async function workOnce(queue, handle) {
  const lease = queue.claim();
  if (!lease) return "idle";
  try {
    await handle(lease.payload, { attempt: lease.attempt, keepAlive: () => queue.extend(lease) });
  } catch {
    return queue.fail(lease) ? "failed" : "lost";
  }
  return queue.complete(lease) ? "done" : "lost";
}
