export function createOrderStore() {
  const orders = [];
  return {
    add(customerId, totalCents) {
      const order = { id: orders.length + 1, customerId, totalCents };
      orders.push(order);
      return order;
    },

    /** A customer's orders, by ascending id. */
    list(customerId) {
      return orders.filter((order) => order.customerId === customerId);
    },
  };
}
