import { randomUUID } from "node:crypto";

const HOUR = 60 * 60 * 1000;
const LIFETIMES = { reset: HOUR, verify: 24 * HOUR, unsubscribe: 90 * 24 * HOUR };

/** Tokens are sent by email. Every newsletter carries an unsubscribe token. */
export function createTokens(now = Date.now) {
  const tokens = new Map();
  return {
    issue(userId, purpose) {
      const id = randomUUID();
      tokens.set(id, { userId, purpose, expiresAt: now() + LIFETIMES[purpose] });
      return id;
    },

    /** The token, or null if it is unknown, revoked or expired. */
    findLive(id) {
      const token = tokens.get(id);
      return token && token.expiresAt > now() ? token : null;
    },

    revoke(id) {
      tokens.delete(id);
    },
  };
}
