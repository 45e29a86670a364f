import { findTickets } from "./tickets.mjs";

/** GET /tickets. `request.query` is a URLSearchParams. */
export async function listTickets(db, request) {
  const tickets = await findTickets(db, request.accountId);
  return { status: 200, body: { tickets } };
}
