export function postComplimentary(boxOffice, request) {
  if (!request.user.isStaff) return { status: 403 };
  const ticket = boxOffice.giveComplimentary(request.params.seat, request.params.customerId);
  return { status: 201, body: ticket };
}
