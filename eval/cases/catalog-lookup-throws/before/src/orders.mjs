export function subtotalCents(catalog, lines) {
  let cents = 0;
  for (const line of lines) {
    const product = catalog.get(line.sku);
    if (!product) throw new RangeError(`Unknown product: ${line.sku}`);
    cents += product.cents * line.quantity;
  }
  return cents;
}

export function weightGrams(catalog, lines) {
  let grams = 0;
  for (const line of lines) {
    const product = catalog.get(line.sku);
    if (!product) throw new RangeError(`Unknown product: ${line.sku}`);
    grams += product.grams * line.quantity;
  }
  return grams;
}

export function packingList(catalog, lines) {
  return lines.map((line) => {
    const product = catalog.get(line.sku);
    if (!product) throw new RangeError(`Unknown product: ${line.sku}`);
    return `${line.quantity} x ${product.name}`;
  });
}
