function capturedPayment(payments, id) {
  const payment = payments.find(id);
  if (!payment) throw new Error(`No such payment: ${id}`);
  if (payment.state !== "captured") throw new Error("Only captured payments can be refunded");
  return payment;
}

function remainingCents(payment) {
  return payment.refunds.reduce((left, refund) => left - refund.cents, payment.cents);
}

function record(payment, cents, reason) {
  const refund = { id: `${payment.id}-r${payment.refunds.length + 1}`, cents, reason };
  payment.refunds.push(refund);
  return refund;
}

export function refundInFull(payments, id, reason) {
  const payment = capturedPayment(payments, id);
  const remaining = remainingCents(payment);
  if (remaining === 0) throw new RangeError("Nothing is left to refund");
  return record(payment, remaining, reason);
}

export function refundInPart(payments, id, cents, reason) {
  const payment = capturedPayment(payments, id);
  if (!Number.isSafeInteger(cents) || cents <= 0) throw new RangeError("Invalid amount");
  if (cents > remainingCents(payment)) throw new RangeError("More than is left to refund");
  return record(payment, cents, reason);
}
