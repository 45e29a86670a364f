import { readFileSync } from "node:fs";

const ACTIONS = new Map([
  ["viewer", ["read"]],
  ["editor", ["read", "write"]],
  ["owner", ["read", "write", "delete", "export"]],
]);

// Read on every call, so that a revoked role takes effect at once.
function roleOf(userId) {
  const roles = JSON.parse(readFileSync("roles.json", "utf8"));
  return Object.hasOwn(roles, userId) ? roles[userId] : null;
}

export function can(userId, action) {
  const role = roleOf(userId);
  return ACTIONS.get(role)?.includes(action) ?? false;
}
