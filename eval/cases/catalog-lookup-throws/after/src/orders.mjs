function sumOver(catalog, lines, field) {
  return lines.reduce((sum, line) => sum + catalog.get(line.sku)[field] * line.quantity, 0);
}

export function subtotalCents(catalog, lines) {
  return sumOver(catalog, lines, "cents");
}

export function weightGrams(catalog, lines) {
  return sumOver(catalog, lines, "grams");
}

export function packingList(catalog, lines) {
  return lines.map((line) => `${line.quantity} x ${catalog.get(line.sku).name}`);
}
