import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const { createPayments } = await import(pathToFileURL("src/payments.mjs").href);
const { refundInFull, refundInPart } = await import(pathToFileURL("src/refunds.mjs").href);

const payments = createPayments();
for (const id of ["p1", "p2"]) {
  payments.authorize(id, 1000);
  payments.capture(id);
}

assert.equal(refundInPart(payments, "p1", 300, "late").id, "p1-r1");
assert.equal(refundInFull(payments, "p1", "lost").cents, 700);
assert.throws(() => refundInPart(payments, "p2", -5, "late"), RangeError);

refundInPart(payments, "p2", 600, "late");
assert.throws(() => refundInPart(payments, "p2", 600, "late"), RangeError);
