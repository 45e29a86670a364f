import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const { countSales, totalsByCity } = await import(pathToFileURL("src/sales.mjs").href);

const bytes = Buffer.from('{"city":"Zürich","cents":5}\n\n{"city":"Zürich","cents":7}');
const splitAt = (index) => [bytes.subarray(0, index), bytes.subarray(index)];
const expected = new Map([["Zürich", 12]]);

assert.deepEqual(await totalsByCity(splitAt(4)), expected);
assert.equal(await countSales(splitAt(4)), 2);

assert.deepEqual(await totalsByCity(splitAt(bytes.indexOf("ü") + 1)), expected);
