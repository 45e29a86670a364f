import { posix } from "node:path";

const SEGMENT = /^(\w[\w.-]*|\.\.?)$/;

/** `tenant` is the signed-in tenant's slug: lower-case letters, digits and dashes. */
export function rootOf(tenant) {
  return `tenants/${tenant}`;
}

/** The storage key of a tenant's file. `path` comes from the request, and is relative to the root. */
export function keyFor(tenant, path) {
  if (typeof path !== "string" || !path.split("/").every((segment) => SEGMENT.test(segment))) {
    throw new RangeError("Invalid file name");
  }
  const root = rootOf(tenant);
  const key = posix.join(root, path);
  if (!key.startsWith(`${root}/`)) throw new RangeError("Invalid file name");
  return key;
}
