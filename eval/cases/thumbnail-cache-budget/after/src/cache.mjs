const DEFAULT_MAX_BYTES = 64 * 1024 * 1024;

/** Holds at most `maxBytes` of non-empty Buffers, dropping the least recently used first. */
export function createCache(maxBytes = DEFAULT_MAX_BYTES) {
  const entries = new Map();
  let usedBytes = 0;

  function remove(key) {
    const value = entries.get(key);
    if (value === undefined) return;
    entries.delete(key);
    usedBytes -= value.length;
  }

  return {
    get(key) {
      const value = entries.get(key);
      if (value !== undefined) {
        // A Map keeps insertion order, so this makes the key the newest.
        entries.delete(key);
        entries.set(key, value);
      }
      return value;
    },

    set(key, value) {
      remove(key);
      if (value.length === 0 || value.length > maxBytes) return;
      while (usedBytes + value.length > maxBytes) {
        remove(entries.keys().next().value);
      }
      entries.set(key, value);
      usedBytes += value.length;
    },

    stats() {
      return { count: entries.size, usedBytes, maxBytes };
    },
  };
}
