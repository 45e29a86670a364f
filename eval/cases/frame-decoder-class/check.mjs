import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const { encodeFrame, FrameDecoder } = await import(pathToFileURL("src/frames.mjs").href);

const decoder = new FrameDecoder();
const bytes = Buffer.concat(["one", "", "two"].map((text) => encodeFrame(Buffer.from(text))));

assert.deepEqual(decoder.push(bytes.subarray(0, 5)), []);
assert.deepEqual(decoder.push(bytes.subarray(5)).map(String), ["one", "", "two"]);

assert.throws(() => decoder.push(Buffer.from([0x7f, 0xff, 0xff, 0xff])), RangeError);
