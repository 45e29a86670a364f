import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const { deadline, retryDelays } = await import(pathToFileURL("src/retry.mjs").href);
const { sessionCookie } = await import(pathToFileURL("src/cookies.mjs").href);

assert.deepEqual(
  retryDelays({ retries: 4, retryDelay: "250ms", maxRetryDelay: "1s" }),
  [250, 500, 1000, 1000],
);
assert.equal(deadline({ requestTimeout: "30s" }, 5), 30005);

assert.match(sessionCookie({ sessionLifetime: "2h" }, "token"), /Max-Age=7200;/);
