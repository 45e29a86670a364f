const INVALID = Object.freeze({ ok: false, error: "This link is invalid or has expired" });

function redeem(app, tokenId, token, fields) {
  app.tokens.revoke(tokenId);
  app.users.update(token.userId, fields);
  return { ok: true };
}

export function verifyEmail(app, tokenId) {
  const token = app.tokens.findLive(tokenId);
  if (!token || token.purpose !== "verify") return INVALID;
  return redeem(app, tokenId, token, { verified: true });
}

export function resetPassword(app, tokenId, passwordHash) {
  const token = app.tokens.findLive(tokenId);
  if (!token || token.purpose !== "reset") return INVALID;
  return redeem(app, tokenId, token, { passwordHash });
}

export function unsubscribe(app, tokenId) {
  const token = app.tokens.findLive(tokenId);
  if (!token || token.purpose !== "unsubscribe") return INVALID;
  return redeem(app, tokenId, token, { subscribed: false });
}
