import { randomUUID } from "node:crypto";

const HOUR = 60 * 60 * 1000;
const LIFETIMES = { reset: HOUR, verify: 24 * HOUR, unsubscribe: 90 * 24 * HOUR };

/** Tokens are sent by email. Every newsletter carries an unsubscribe token. */
export function createTokens(now = Date.now) {
  const tokens = new Map();
  return {
    now,

    issue(userId, purpose) {
      const id = randomUUID();
      tokens.set(id, { userId, purpose, expiresAt: now() + LIFETIMES[purpose] });
      return id;
    },

    find(id) {
      return tokens.get(id) ?? null;
    },

    revoke(id) {
      tokens.delete(id);
    },
  };
}
