import { readFile } from "node:fs/promises";

const ACTIONS = new Map([
  ["viewer", ["read"]],
  ["editor", ["read", "write"]],
  ["owner", ["read", "write", "delete", "export"]],
]);

// Read on every call, so that a revoked role takes effect at once.
async function roleOf(userId) {
  const roles = JSON.parse(await readFile("roles.json", "utf8"));
  return Object.hasOwn(roles, userId) ? roles[userId] : null;
}

export async function can(userId, action) {
  const role = await roleOf(userId);
  return ACTIONS.get(role)?.includes(action) ?? false;
}
