import { createLink, readLink } from "./links.mjs";

function ownedFile(app, fileId, userId) {
  const file = app.files.get(fileId);
  return file && file.ownerId === userId ? file : null;
}

export function download(app, request) {
  const file = ownedFile(app, request.fileId, request.userId);
  return file ? { status: 200, body: file.contents } : { status: 404 };
}

/** Responds with the query string to pass to downloadShared. */
export function share(app, request) {
  const file = ownedFile(app, request.fileId, request.userId);
  if (!file) return { status: 404 };
  return { status: 201, body: createLink(app.secret, file, app.now()) };
}

/** Needs no sign-in. A link stops working once its file is deleted. */
export function downloadShared(app, request) {
  const link = readLink(app.secret, request.queryString, app.now());
  if (!link) return { status: 403 };
  return download(app, { fileId: link.fileId, userId: link.ownerId });
}
