import { can } from "./access.mjs";

function requiring(action, handler) {
  return async (db, request) => {
    if (!(await can(request.userId, action))) return { status: 403 };
    return handler(db, request);
  };
}

export const getPost = requiring("read", async (db, request) => {
  const post = await db.findPost(request.postId);
  return post ? { status: 200, body: post } : { status: 404 };
});

export const putPost = requiring("write", async (db, request) => {
  await db.savePost(request.postId, request.text);
  return { status: 204 };
});

export const deletePost = requiring("delete", async (db, request) => {
  await db.removePost(request.postId);
  return { status: 204 };
});
