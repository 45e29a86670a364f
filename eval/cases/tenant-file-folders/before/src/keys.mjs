const NAME = /^\w[\w.-]*$/;

/** `tenant` is the signed-in tenant's slug: lower-case letters, digits and dashes. */
export function rootOf(tenant) {
  return `tenants/${tenant}`;
}

/** The storage key of a tenant's file. `name` comes from the request. */
export function keyFor(tenant, name) {
  if (typeof name !== "string" || !NAME.test(name)) throw new RangeError("Invalid file name");
  return `${rootOf(tenant)}/${name}`;
}
