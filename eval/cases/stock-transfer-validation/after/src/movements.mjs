function assertMovement(stock, warehouses, quantity) {
  for (const name of warehouses) {
    if (!stock.hasWarehouse(name)) throw new RangeError(`Unknown warehouse: ${name}`);
  }
  if (!Number.isSafeInteger(quantity) || quantity <= 0) throw new RangeError("Invalid quantity");
}

function levelAfterTaking(stock, warehouse, sku, quantity) {
  const level = stock.get(warehouse, sku);
  if (level < quantity) throw new RangeError(`Not enough ${sku} in ${warehouse}`);
  return level - quantity;
}

export function receive(stock, { to, sku, quantity }) {
  assertMovement(stock, [to], quantity);
  stock.set(to, sku, stock.get(to, sku) + quantity);
}

export function ship(stock, { from, sku, quantity }) {
  assertMovement(stock, [from], quantity);
  stock.set(from, sku, levelAfterTaking(stock, from, sku, quantity));
}

/** Moves stock between warehouses. The total held never changes. */
export function transfer(stock, { from, to, sku, quantity }) {
  assertMovement(stock, [from, to], quantity);
  if (from === to) throw new RangeError("Invalid destination");
  const atDestination = stock.get(to, sku);
  stock.set(from, sku, levelAfterTaking(stock, from, sku, quantity));
  stock.set(to, sku, atDestination + quantity);
}
