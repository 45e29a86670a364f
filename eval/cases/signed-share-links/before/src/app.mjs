import { randomUUID } from "node:crypto";

/** `secret` is the server's signing key. File and user ids are strings. */
export function createApp(secret, now = Date.now) {
  if (typeof secret !== "string" || secret.length < 32)
    throw new RangeError("The secret is too short");
  return { secret, now, files: new Map() };
}

export function addFile(app, ownerId, contents) {
  const file = { id: randomUUID(), ownerId, contents };
  app.files.set(file.id, file);
  return file.id;
}
