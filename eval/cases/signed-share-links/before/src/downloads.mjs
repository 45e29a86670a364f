function ownedFile(app, fileId, userId) {
  const file = app.files.get(fileId);
  return file && file.ownerId === userId ? file : null;
}

export function download(app, request) {
  const file = ownedFile(app, request.fileId, request.userId);
  return file ? { status: 200, body: file.contents } : { status: 404 };
}
