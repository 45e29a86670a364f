export function receive(stock, { to, sku, quantity }) {
  if (!stock.hasWarehouse(to)) throw new RangeError(`Unknown warehouse: ${to}`);
  if (!Number.isSafeInteger(quantity) || quantity <= 0) throw new RangeError("Invalid quantity");
  stock.set(to, sku, stock.get(to, sku) + quantity);
}

export function ship(stock, { from, sku, quantity }) {
  if (!stock.hasWarehouse(from)) throw new RangeError(`Unknown warehouse: ${from}`);
  if (!Number.isSafeInteger(quantity) || quantity <= 0) throw new RangeError("Invalid quantity");
  const atSource = stock.get(from, sku);
  if (atSource < quantity) throw new RangeError(`Not enough ${sku} in ${from}`);
  stock.set(from, sku, atSource - quantity);
}

/** Moves stock between warehouses. The total held never changes. */
export function transfer(stock, { from, to, sku, quantity }) {
  if (!stock.hasWarehouse(from)) throw new RangeError(`Unknown warehouse: ${from}`);
  if (!stock.hasWarehouse(to)) throw new RangeError(`Unknown warehouse: ${to}`);
  if (!Number.isSafeInteger(quantity) || quantity <= 0) throw new RangeError("Invalid quantity");
  if (from === to) throw new RangeError("Invalid destination");
  const atSource = stock.get(from, sku);
  const atDestination = stock.get(to, sku);
  if (atSource < quantity) throw new RangeError(`Not enough ${sku} in ${from}`);
  stock.set(from, sku, atSource - quantity);
  stock.set(to, sku, atDestination + quantity);
}
