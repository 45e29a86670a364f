export function addToWishlist(catalog, skus, sku) {
  return catalog.has(sku) && !skus.includes(sku) ? [...skus, sku] : skus;
}

/** The wished-for products that are still on sale. */
export function wishlistView(catalog, skus) {
  const products = skus.filter((sku) => catalog.has(sku)).map((sku) => catalog.get(sku));
  return products.map(({ sku, name, cents }) => ({ sku, name, cents }));
}
