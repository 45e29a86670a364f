export function createStock(warehouses) {
  const levels = new Map(warehouses.map((name) => [name, new Map()]));
  return {
    hasWarehouse(name) {
      return levels.has(name);
    },

    get(warehouse, sku) {
      return levels.get(warehouse).get(sku) ?? 0;
    },

    set(warehouse, sku, quantity) {
      levels.get(warehouse).set(sku, quantity);
    },
  };
}
