import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const { createQueue } = await import(pathToFileURL("src/queue.mjs").href);

let now = 0;
const queue = createQueue(() => now);
queue.add("first");
const lease = queue.claim();
assert.equal(queue.extend(lease), true);
assert.equal(queue.complete(lease), true);
assert.equal(queue.claim(), null);

queue.add("second");
const stale = queue.claim();
now += 31_000;
assert.equal(queue.complete(stale), false);

const current = queue.claim();
assert.equal(queue.fail(stale), false, "a lease that ran out cannot release another worker's job");
assert.equal(queue.complete(current), true);
