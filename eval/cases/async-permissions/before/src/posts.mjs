import { can } from "./access.mjs";

export async function getPost(db, request) {
  if (!can(request.userId, "read")) return { status: 403 };
  const post = await db.findPost(request.postId);
  return post ? { status: 200, body: post } : { status: 404 };
}

export async function putPost(db, request) {
  if (!can(request.userId, "write")) return { status: 403 };
  await db.savePost(request.postId, request.text);
  return { status: 204 };
}

export async function deletePost(db, request) {
  if (!can(request.userId, "delete")) return { status: 403 };
  await db.removePost(request.postId);
  return { status: 204 };
}
