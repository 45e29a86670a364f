function present(order) {
  return { id: order.id, totalCents: order.totalCents };
}

/** GET /orders. `request.query` is a URLSearchParams. */
export function listOrders(store, request) {
  const orders = store.list(request.customerId);
  return { status: 200, body: { orders: orders.map(present) } };
}
