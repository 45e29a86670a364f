/** Runs async tasks one at a time for each key, in the order of their arrival. */
export function createLocks() {
  const tails = new Map();

  async function acquire(key) {
    const previous = tails.get(key);
    let open;
    const tail = new Promise((resolve) => {
      open = resolve;
    });
    tails.set(key, tail);
    await previous;
    return () => {
      if (tails.get(key) === tail) tails.delete(key);
      open();
    };
  }

  return async function withLock(key, task) {
    const release = await acquire(key);
    try {
      return await task();
    } finally {
      release();
    }
  };
}
