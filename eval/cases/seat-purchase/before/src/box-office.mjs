export function createBoxOffice(seating) {
  function assertFree(seat) {
    if (!seating.isFree(seat)) throw new Error(`Seat ${seat} is not available`);
  }

  return {
    giveComplimentary(seat, customerId) {
      assertFree(seat);
      seating.assign(seat, customerId);
      return { seat, customerId, cents: 0 };
    },
  };
}
