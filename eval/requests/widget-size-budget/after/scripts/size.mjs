import { statSync } from "node:fs";

// The widget is inlined into customers' pages.
const MAX_BYTES = 700;

const { size } = statSync(new URL("../src/widget.mjs", import.meta.url));
if (size > MAX_BYTES) {
  console.error(`widget.mjs is ${size} bytes, over the limit of ${MAX_BYTES}`);
  process.exitCode = 1;
} else {
  console.log(`widget.mjs is ${size} bytes`);
}
