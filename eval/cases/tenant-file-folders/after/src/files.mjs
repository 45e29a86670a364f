import { keyFor, rootOf } from "./keys.mjs";

/** `objects` is a flat Map of storage key to contents, shared by all tenants. */
export function createFiles(objects) {
  return {
    read(tenant, path) {
      return objects.get(keyFor(tenant, path)) ?? null;
    },

    write(tenant, path, contents) {
      objects.set(keyFor(tenant, path), contents);
    },

    /** Never replaces an existing file. */
    move(tenant, from, to) {
      const source = keyFor(tenant, from);
      const target = keyFor(tenant, to);
      if (!objects.has(source)) throw new Error(`No such file: ${from}`);
      if (objects.has(target)) throw new Error(`Already exists: ${to}`);
      objects.set(target, objects.get(source));
      objects.delete(source);
    },

    list(tenant) {
      const prefix = `${rootOf(tenant)}/`;
      return [...objects.keys()]
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length));
    },
  };
}
