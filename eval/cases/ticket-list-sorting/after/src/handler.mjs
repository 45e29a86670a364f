import { findTickets, SORT_COLUMNS } from "./tickets.mjs";

const STATUSES = new Set(["open", "pending", "closed"]);

function parseListOptions(query) {
  const status = query.get("status");
  if (status !== null && !STATUSES.has(status)) return { error: "Unknown status" };

  const sort = query.get("sort") ?? "created";
  if (!SORT_COLUMNS.has(sort)) return { error: "Unknown sort field" };

  const direction = query.get("direction") ?? "desc";
  if (!/^(asc|desc)$/i.test(direction)) return { error: "Unknown direction" };

  return { options: { status, sort, direction } };
}

/** GET /tickets. `request.query` is a URLSearchParams. */
export async function listTickets(db, request) {
  const { options, error } = parseListOptions(request.query);
  if (error) return { status: 400, body: { error } };
  const tickets = await findTickets(db, request.accountId, options);
  return { status: 200, body: { tickets } };
}
