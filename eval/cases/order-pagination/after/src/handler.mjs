const MAX_PAGE_SIZE = 100;

function present(order) {
  return { id: order.id, totalCents: order.totalCents };
}

function wholeNumber(text) {
  return /^\d{1,15}$/.test(text) ? Number(text) : null;
}

/**
 * GET /orders. `request.query` is a URLSearchParams. Paging is opt-in: send
 * `limit`, then pass each `nextCursor` back as `cursor` until it is null.
 */
export function listOrders(store, request) {
  const { customerId, query } = request;
  const afterId = wholeNumber(query.get("cursor") ?? "0");
  if (afterId === null) return { status: 400, body: { error: "Invalid cursor" } };

  let limit = Infinity;
  if (query.has("limit")) {
    limit = wholeNumber(query.get("limit"));
    if (limit === null || limit < 1 || limit > MAX_PAGE_SIZE) {
      return { status: 400, body: { error: `limit must be from 1 to ${MAX_PAGE_SIZE}` } };
    }
  }

  const rows = store.list(customerId, { afterId, limit: limit + 1 });
  const page = rows.slice(0, limit);
  const nextCursor = rows.length > limit ? String(page.at(-1).id) : null;
  return { status: 200, body: { orders: page.map(present), nextCursor } };
}
