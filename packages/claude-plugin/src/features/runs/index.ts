export { checkpointOptions, discardUnusedCopies, toCheckpoint, toOpenRun } from "./checkpoint.ts";
export { discardRun, type OpenRun, readRuns, type Run, type RunKey, saveRun } from "./record.ts";
export {
  predictSandboxFolders,
  removeSandboxFolders,
  tidyAfterKilledRuns,
} from "./sandbox-folders.ts";
export { listChanges, listFiles } from "./wording.ts";
export { liveWriters, saveWriterMarker } from "./writers.ts";
