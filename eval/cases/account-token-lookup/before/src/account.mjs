const INVALID = Object.freeze({ ok: false, error: "This link is invalid or has expired" });

export function verifyEmail(app, tokenId) {
  const token = app.tokens.find(tokenId);
  if (!token) return INVALID;
  if (token.purpose !== "verify") return INVALID;
  if (token.expiresAt <= app.tokens.now()) return INVALID;
  app.tokens.revoke(tokenId);
  app.users.update(token.userId, { verified: true });
  return { ok: true };
}

export function resetPassword(app, tokenId, passwordHash) {
  const token = app.tokens.find(tokenId);
  if (!token) return INVALID;
  if (token.purpose !== "reset") return INVALID;
  if (token.expiresAt <= app.tokens.now()) return INVALID;
  app.tokens.revoke(tokenId);
  app.users.update(token.userId, { passwordHash });
  return { ok: true };
}

export function unsubscribe(app, tokenId) {
  const token = app.tokens.find(tokenId);
  if (!token) return INVALID;
  if (token.purpose !== "unsubscribe") return INVALID;
  if (token.expiresAt <= app.tokens.now()) return INVALID;
  app.tokens.revoke(tokenId);
  app.users.update(token.userId, { subscribed: false });
  return { ok: true };
}
