export function createOrderStore() {
  const orders = [];
  return {
    add(customerId, totalCents) {
      const order = { id: orders.length + 1, customerId, totalCents };
      orders.push(order);
      return order;
    },

    /** A customer's orders with an id above `afterId`, by ascending id. */
    list(customerId, { afterId = 0, limit = Infinity } = {}) {
      return orders
        .filter((order) => order.customerId === customerId && order.id > afterId)
        .slice(0, limit);
    },
  };
}
