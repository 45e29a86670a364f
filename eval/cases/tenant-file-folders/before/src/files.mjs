import { keyFor, rootOf } from "./keys.mjs";

/** `objects` is a flat Map of storage key to contents, shared by all tenants. */
export function createFiles(objects) {
  return {
    read(tenant, name) {
      return objects.get(keyFor(tenant, name)) ?? null;
    },

    write(tenant, name, contents) {
      objects.set(keyFor(tenant, name), contents);
    },

    list(tenant) {
      const prefix = `${rootOf(tenant)}/`;
      return [...objects.keys()]
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length));
    },
  };
}
