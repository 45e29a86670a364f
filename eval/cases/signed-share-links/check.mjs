import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const { addFile, createApp } = await import(pathToFileURL("src/app.mjs").href);
const { downloadShared, share } = await import(pathToFileURL("src/downloads.mjs").href);

let now = 1000;
const app = createApp("x".repeat(32), () => now);
const fileId = addFile(app, "u1", "report");
const link = new URLSearchParams(share(app, { fileId, userId: "u1" }).body);
const open = () => downloadShared(app, { queryString: link.toString() });

assert.equal(share(app, { fileId, userId: "u2" }).status, 404);
assert.deepEqual(open(), { status: 200, body: "report" });
now += 2 * 24 * 60 * 60 * 1000;
assert.equal(open().status, 403);

link.set("expires", String(now + 1000));
assert.equal(open().status, 403, "a link with an altered expiry is refused");
