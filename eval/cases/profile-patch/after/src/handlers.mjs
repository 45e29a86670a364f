const isText = (value, max) => typeof value === "string" && value.length <= max;

const EDITABLE = {
  displayName: (value) => isText(value, 50) && value.trim() !== "",
  bio: (value) => isText(value, 500),
  theme: (value) => value === "light" || value === "dark",
};

export function getProfile(users, request) {
  const user = users.get(request.userId);
  return user ? { status: 200, body: { ...user } } : { status: 401 };
}

/** PATCH /me. Clients may send the whole profile back: read-only fields are ignored. */
export function patchProfile(users, request) {
  const { userId, body } = request;
  if (!users.get(userId)) return { status: 401 };
  if (typeof body !== "object" || body === null || Array.isArray(body)) {
    return { status: 400, body: { error: "Expected an object" } };
  }

  const changes = {};
  for (const [field, isValid] of Object.entries(EDITABLE)) {
    if (!Object.hasOwn(body, field)) continue;
    if (!isValid(body[field])) return { status: 400, body: { error: `Invalid ${field}` } };
    changes[field] = body[field];
  }
  if (Object.keys(changes).length === 0) {
    return { status: 400, body: { error: "Nothing to change" } };
  }

  users.update(userId, changes);
  return getProfile(users, request);
}

export function promote(users, request) {
  if (users.get(request.userId)?.role !== "admin") return { status: 403 };
  if (!users.get(request.targetId)) return { status: 404 };
  users.update(request.targetId, { role: "admin" });
  return { status: 204 };
}
