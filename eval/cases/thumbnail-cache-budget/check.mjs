import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const { createCache } = await import(pathToFileURL("src/cache.mjs").href);

const cache = createCache(30);
for (const key of ["a", "b", "c"]) cache.set(key, Buffer.alloc(10));
cache.get("a");
cache.set("d", Buffer.alloc(10));
assert.equal(cache.get("b"), undefined);
assert.ok(cache.get("a"));
assert.equal(cache.stats().usedBytes, 30);

cache.set("large", Buffer.alloc(25));
assert.equal(cache.stats().usedBytes, 25, "the cache stays within its budget");
