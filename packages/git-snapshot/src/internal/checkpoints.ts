// What a run changed, and how to take it back.
export {
  type AppliedUndo,
  applyUndo,
  copyReplacedFiles,
  type FailedStep,
  tidyAfterKilledUndo,
} from "../checkpoint/apply.ts";
export { findAuthor, type Span } from "../checkpoint/authors.ts";
export { findChangesSince } from "../checkpoint/changes.ts";
export { linkByName } from "../checkpoint/moves.ts";
export { buildRunPatch, type PatchedFile } from "../checkpoint/patch.ts";
export {
  leaveRewrittenFiles,
  toRunChange,
  type UndoPlan,
  type UndoProblem,
} from "../checkpoint/plan.ts";
export { prepareUndo, type RunToUndo, type UndoPreparation } from "../checkpoint/prepare.ts";
export type { LateSave } from "../checkpoint/set-aside.ts";
export { takeCheckpoint } from "../checkpoint/take.ts";
export type { Checkpoint, CheckpointOptions, RunChange } from "../checkpoint/types.ts";
export { listNeededCopies } from "../checkpoint/version.ts";
export { CLOCK_STEP_MS, watchWrites, type WriteWatch } from "../checkpoint/writes.ts";
export { readDiskClock } from "../disk/clock.ts";
