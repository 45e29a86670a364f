const DEFAULTS = { maintenance: false, banner: "" };

/**
 * Site settings. `store` has async read() and write(settings). One instance
 * of this service is the store's only writer.
 */
export function createSettings(store) {
  return {
    async get() {
      return { ...DEFAULTS, ...(await store.read()) };
    },

    /** Once this resolves, get() returns the new settings. */
    async replace(settings) {
      await store.write(settings);
    },
  };
}
