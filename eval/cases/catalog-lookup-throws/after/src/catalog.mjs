export class UnknownProductError extends RangeError {
  constructor(sku) {
    super(`Unknown product: ${sku}`);
    this.sku = sku;
  }
}

export function createCatalog(products) {
  const bySku = new Map(products.map((product) => [product.sku, product]));
  return {
    has(sku) {
      return bySku.has(sku);
    },

    get(sku) {
      const product = bySku.get(sku);
      if (!product) throw new UnknownProductError(sku);
      return product;
    },

    discontinue(sku) {
      bySku.delete(sku);
    },
  };
}
