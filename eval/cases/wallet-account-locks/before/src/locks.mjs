/** Runs async tasks one at a time, in the order of their arrival. */
export function createLock() {
  let tail = Promise.resolve();
  return function withLock(task) {
    const result = tail.then(() => task());
    tail = result.catch(() => {});
    return result;
  };
}
