export function createCatalog(products) {
  const bySku = new Map(products.map((product) => [product.sku, product]));
  return {
    has(sku) {
      return bySku.has(sku);
    },

    get(sku) {
      return bySku.get(sku) ?? null;
    },

    discontinue(sku) {
      bySku.delete(sku);
    },
  };
}
