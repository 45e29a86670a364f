export function lineCents({ unitCents, quantity }) {
  if (!Number.isInteger(unitCents) || unitCents < 0) throw new RangeError("Invalid price");
  if (!Number.isInteger(quantity) || quantity < 1) throw new RangeError("Invalid quantity");
  return unitCents * quantity;
}

export function sum(amounts) {
  return amounts.reduce((total, cents) => total + cents, 0);
}

export function format(cents) {
  return (cents / 100).toFixed(2);
}
