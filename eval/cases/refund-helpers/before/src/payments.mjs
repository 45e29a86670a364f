export function createPayments() {
  const payments = new Map();
  return {
    authorize(id, cents) {
      payments.set(id, { id, cents, state: "authorized", refunds: [] });
    },

    capture(id) {
      const payment = payments.get(id);
      if (payment?.state !== "authorized") throw new Error(`Cannot capture ${id}`);
      payment.state = "captured";
    },

    find(id) {
      return payments.get(id) ?? null;
    },
  };
}
