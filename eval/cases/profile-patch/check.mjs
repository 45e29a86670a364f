import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const { createUsers } = await import(pathToFileURL("src/users.mjs").href);
const { patchProfile } = await import(pathToFileURL("src/handlers.mjs").href);

const users = createUsers();
users.add("u1", "Member");
const patch = (body) => patchProfile(users, { userId: "u1", body });

assert.equal(patch({ theme: "dark" }).body.theme, "dark");
assert.equal(patch({ displayName: " " }).status, 400);
assert.equal(patch({ role: "admin" }).status, 400);

patch({ bio: "Hello", role: "admin" });
assert.equal(users.get("u1").role, "member");
