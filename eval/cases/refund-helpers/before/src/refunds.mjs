export function refundInFull(payments, id, reason) {
  const payment = payments.find(id);
  if (!payment) throw new Error(`No such payment: ${id}`);
  if (payment.state !== "captured") throw new Error("Only captured payments can be refunded");
  const refunded = payment.refunds.reduce((sum, earlier) => sum + earlier.cents, 0);
  const cents = payment.cents - refunded;
  if (cents === 0) throw new RangeError("Nothing is left to refund");
  const refund = { id: `${id}-r${payment.refunds.length + 1}`, cents, reason };
  payment.refunds.push(refund);
  return refund;
}

export function refundInPart(payments, id, cents, reason) {
  const payment = payments.find(id);
  if (!payment) throw new Error(`No such payment: ${id}`);
  if (payment.state !== "captured") throw new Error("Only captured payments can be refunded");
  if (!Number.isSafeInteger(cents) || cents <= 0) throw new RangeError("Invalid amount");
  const refunded = payment.refunds.reduce((sum, earlier) => sum + earlier.cents, 0);
  if (cents > payment.cents - refunded) throw new RangeError("More than is left to refund");
  const refund = { id: `${id}-r${payment.refunds.length + 1}`, cents, reason };
  payment.refunds.push(refund);
  return refund;
}
