import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const { createEditor } = await import(pathToFileURL("src/editor.mjs").href);
const { importM3u } = await import(pathToFileURL("src/m3u.mjs").href);

const editor = createEditor({ name: "Mix", tracks: ["a.mp3"] });
editor.add("b.mp3");
editor.remove(0);
assert.deepEqual(editor.snapshot().tracks, ["b.mp3"]);
assert.equal(editor.undo(), true);
assert.deepEqual(editor.snapshot().tracks, ["a.mp3", "b.mp3"]);

assert.deepEqual(importM3u("Album", "#EXTM3U\none.mp3\ntwo.mp3\n").tracks, ["one.mp3", "two.mp3"]);
