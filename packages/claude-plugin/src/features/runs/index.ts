export {
  checkpointOptions,
  copiesFolder,
  discardCheckpoint,
  discardUnusedCopies,
  toCheckpoint,
  toOpenRun,
} from "./checkpoint.ts";
export { type ListedChange, saveDiff, withLineCounts } from "./diff.ts";
export { discardRun, newRunId, type RunKey } from "./folder.ts";
export {
  defaultTargets,
  interruptedUndoOf,
  isInterrupted,
  mayBeAsLate,
  newestFirst,
  undoableRescues,
} from "./history.ts";
export { readOverlaps, saveOverlap, withdrawOverlap } from "./overlaps.ts";
export { predictPlaceholders, removePlaceholders, tidyAfterKilledRuns } from "./placeholders.ts";
export { type OpenRun, readRuns, type Run, saveRun, type UndoRun } from "./record.ts";
export { saveTask, type TaskRecord } from "./task-record.ts";
export { keepSpareMarker, markUnrecorded, unmarkUnrecorded } from "./unrecorded.ts";
export { firstLine, listChanges, listFiles, offerDiff, warnOfOverlaps } from "./wording.ts";
export { liveWriters, saveWriterMarker } from "./writers.ts";
