const DEFAULTS = { maintenance: false, banner: "" };

/**
 * Site settings. `store` has async read() and write(settings). One instance
 * of this service is the store's only writer.
 */
export function createSettings(store) {
  // The promise of the settings, so that simultaneous requests share one read.
  let cached = null;

  async function read() {
    return { ...DEFAULTS, ...(await store.read()) };
  }

  function load() {
    if (cached === null) {
      const attempt = read().catch((error) => {
        if (cached === attempt) cached = null;
        throw error;
      });
      cached = attempt;
    }
    return cached;
  }

  return {
    async get() {
      return structuredClone(await load());
    },

    /** Once this resolves, get() returns the new settings. */
    async replace(settings) {
      try {
        await store.write(settings);
      } finally {
        cached = null;
      }
    },
  };
}
