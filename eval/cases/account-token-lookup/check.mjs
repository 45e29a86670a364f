import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const { createTokens } = await import(pathToFileURL("src/tokens.mjs").href);
const { resetPassword, verifyEmail } = await import(pathToFileURL("src/account.mjs").href);

let now = 0;
const user = {};
const app = {
  tokens: createTokens(() => now),
  users: { update: (_id, fields) => Object.assign(user, fields) },
};

const reset = app.tokens.issue("u1", "reset");
assert.equal(resetPassword(app, reset, "first").ok, true);
assert.equal(resetPassword(app, reset, "again").ok, false);
const verify = app.tokens.issue("u1", "verify");
now += 25 * 60 * 60 * 1000;
assert.equal(verifyEmail(app, verify).ok, false);

resetPassword(app, app.tokens.issue("u1", "unsubscribe"), "second");
assert.equal(user.passwordHash, "first", "an unsubscribe token cannot set a password");
