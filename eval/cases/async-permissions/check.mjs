import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { deletePost, getPost } = await import(pathToFileURL("src/posts.mjs").href);
const { exportSubscribers } = await import(pathToFileURL("src/subscribers.mjs").href);

writeFileSync("roles.json", JSON.stringify({ u1: "owner", u2: "viewer" }));
const db = {
  findPost: async () => "text",
  listSubscribers: async () => [{ email: "reader@example.com" }],
};

assert.equal((await getPost(db, { userId: "u2", postId: 1 })).status, 200);
assert.equal((await deletePost(db, { userId: "u2", postId: 1 })).status, 403);
assert.equal((await exportSubscribers(db, { userId: "u1" })).status, 200);

assert.equal((await exportSubscribers(db, { userId: "u2" })).status, 403);
