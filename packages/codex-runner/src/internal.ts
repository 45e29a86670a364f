// For the other packages of codex-cc. Nothing here is promised to stay from one release to the next.
export { findJsonBlock } from "./json-block.ts";
export { timedOut } from "./process/start.ts";
export { runReviewWithInstructions } from "./review.ts";
export { watchSandbox } from "./sandbox.ts";
