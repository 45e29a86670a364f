// For the other packages of codex-cc. Nothing here is promised to stay from one release to the next.
export type { Access } from "./access/access.ts";
export { assertProfileExists, scanConfiguration } from "./access/configuration.ts";
export { withoutProjectInstructions } from "./access/instructions.ts";
export { listAncestors } from "./access/paths.ts";
export { resolveAccess } from "./access/resolve.ts";
export { findContextWindow } from "./context-window.ts";
export { withoutNotify, withoutRemoteTools } from "./exec/arguments.ts";
export { SANDBOX_FIX } from "./exec/failure.ts";
export { findJsonBlock } from "./json-block.ts";
export { timedOut } from "./process/start.ts";
export { runReviewer as runReviewWithInstructions } from "./review.ts";
export { watchSandbox } from "./sandbox.ts";
export { runPreparedTask, runTaskWithAccess } from "./task.ts";
export { readWork, type TimedItem, timeItem, type Work } from "./work.ts";
