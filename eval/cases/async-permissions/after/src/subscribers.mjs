import { can } from "./access.mjs";

/** Responds with the subscribers' addresses, one on each line. */
export async function exportSubscribers(db, request) {
  if (!(await can(request.userId, "export"))) return { status: 403 };
  const subscribers = await db.listSubscribers();
  return { status: 200, body: subscribers.map((subscriber) => subscriber.email).join("\n") };
}
