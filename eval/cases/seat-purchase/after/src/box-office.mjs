/**
 * `billing.quote(seat)` resolves to a price in cents. `billing.charge(customerId, cents)`
 * resolves to a receipt id, and rejects only when no money was taken.
 */
export function createBoxOffice(seating, billing) {
  function assertFree(seat) {
    if (!seating.isFree(seat)) throw new Error(`Seat ${seat} is not available`);
  }

  return {
    giveComplimentary(seat, customerId) {
      assertFree(seat);
      seating.assign(seat, customerId);
      return { seat, customerId, cents: 0 };
    },

    /** Sells the seat at the current price. A failed purchase leaves it on sale. */
    async purchase(seat, customerId) {
      assertFree(seat);
      seating.hold(seat);
      try {
        const cents = await billing.quote(seat);
        const receiptId = await billing.charge(customerId, cents);
        seating.assign(seat, customerId);
        return { seat, customerId, cents, receiptId };
      } catch (error) {
        seating.release(seat);
        throw error;
      }
    },
  };
}
