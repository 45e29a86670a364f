/** `request.user` is the signed-in user. Thrown errors are turned into responses upstream. */
export async function postPurchase(boxOffice, request) {
  const ticket = await boxOffice.purchase(request.params.seat, request.user.id);
  return { status: 201, body: ticket };
}

export function postComplimentary(boxOffice, request) {
  if (!request.user.isStaff) return { status: 403 };
  const ticket = boxOffice.giveComplimentary(request.params.seat, request.params.customerId);
  return { status: 201, body: ticket };
}
