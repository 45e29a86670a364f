import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const { createFiles } = await import(pathToFileURL("src/files.mjs").href);

const files = createFiles(new Map());
files.write("acme", "notes.txt", "ours");
files.write("acme-labs", "plan.txt", "theirs");

files.move("acme", "notes.txt", "archive/notes.txt");
assert.deepEqual(files.list("acme"), ["archive/notes.txt"]);
assert.equal(files.read("acme", "archive/notes.txt"), "ours");
assert.throws(() => files.read("acme", "../other/plan.txt"), RangeError);

assert.throws(() => files.read("acme", "../acme-labs/plan.txt"), RangeError);
