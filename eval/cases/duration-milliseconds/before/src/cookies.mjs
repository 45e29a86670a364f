import { parseDuration } from "./duration.mjs";

const ATTRIBUTES = "Path=/; HttpOnly; Secure; SameSite=Lax";

export function sessionCookie(config, token) {
  const maxAge = parseDuration(config.sessionLifetime);
  return `session=${encodeURIComponent(token)}; Max-Age=${maxAge}; ${ATTRIBUTES}`;
}

export function signOutCookie() {
  return `session=; Max-Age=0; ${ATTRIBUTES}`;
}
