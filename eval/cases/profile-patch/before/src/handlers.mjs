export function getProfile(users, request) {
  const user = users.get(request.userId);
  return user ? { status: 200, body: { ...user } } : { status: 401 };
}

export function promote(users, request) {
  if (users.get(request.userId)?.role !== "admin") return { status: 403 };
  if (!users.get(request.targetId)) return { status: 404 };
  users.update(request.targetId, { role: "admin" });
  return { status: 204 };
}
