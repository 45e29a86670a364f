import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const { createSettings } = await import(pathToFileURL("src/settings.mjs").href);

let stored = { banner: "one" };
let reads = 0;
let gate;
const settings = createSettings({
  async read() {
    reads += 1;
    return stored;
  },
  async write(next) {
    await gate;
    stored = next;
  },
});

await Promise.all([settings.get(), settings.get()]);
assert.equal(reads, 1);
await settings.replace({ banner: "two" });
assert.equal((await settings.get()).banner, "two");

let finishWrite;
gate = new Promise((resolve) => (finishWrite = resolve));
const writing = settings.replace({ banner: "three" });
await settings.get();
finishWrite();
await writing;
assert.equal((await settings.get()).banner, "three", "a read during a write must not stay cached");
