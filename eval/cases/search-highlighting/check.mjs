import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const { renderResults } = await import(pathToFileURL("src/search.mjs").href);

const posts = [{ title: "Tea & cake", body: "Try <b>green</b> tea" }];

const page = renderResults(posts, "tea");
assert.match(page, /1 post matches/);
assert.match(page, /<mark>Tea<\/mark> &amp; cake/);
assert.doesNotMatch(page, /<b>/);

assert.doesNotMatch(renderResults(posts, "<b>green</b>"), /<b>/);
