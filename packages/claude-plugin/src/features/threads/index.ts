export { readLatestTask, readThread, saveTaskThread, saveThread, type Thread } from "./record.ts";
export { continueLine } from "./wording.ts";
