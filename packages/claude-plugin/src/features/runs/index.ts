export { checkpointOptions, toCheckpoint } from "./checkpoint.ts";
export { type ListedChange, saveDiff, withLineCounts } from "./diff.ts";
export { discardRun, newRunId, runFile, type RunKey, unrecordedMarker } from "./folder.ts";
export {
  defaultTargets,
  hasNoChanges,
  interruptedUndoOf,
  isInterrupted,
  isPathUndone,
  isUndone,
  mayBeAsLate,
  newestFirst,
  undoableRescues,
} from "./history.ts";
export {
  readOverlappingTasks,
  readOverlaps,
  registerAsWriter,
  type Registration,
} from "./overlaps.ts";
export { tidyAfterKilledRuns } from "./placeholders.ts";
export {
  type OpenRun,
  type OtherChange,
  readRuns,
  type Run,
  saveRun,
  saveRunOrMarker,
  type UndoRun,
} from "./record.ts";
export { saveTask, type TaskRecord } from "./task-record.ts";
export { firstLine, listChanges, listFiles, listOtherChanges, offerDiff } from "./wording.ts";
export { liveWriters, saveWriterMarker } from "./writers.ts";
