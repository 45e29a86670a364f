import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const { createDrafts } = await import(pathToFileURL("src/drafts.mjs").href);
const { statusLine } = await import(pathToFileURL("src/status.mjs").href);

const saved = [];
const drafts = createDrafts({
  async save(_id, text) {
    await Promise.resolve();
    if (text === "second") drafts.edit("a", "typed during the save");
    saved.push(text);
  },
});

drafts.edit("a", "first");
assert.equal(statusLine(drafts), "1 draft, 1 unsaved");
await drafts.flush();
await drafts.flush();
assert.deepEqual(saved, ["first"]);
assert.equal(statusLine(drafts), "1 draft, saved");

drafts.edit("a", "second");
await drafts.flush();
await drafts.flush();
assert.equal(saved.at(-1), "typed during the save");
