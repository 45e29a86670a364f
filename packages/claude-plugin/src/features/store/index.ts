export { isClosedSince } from "./closed.ts";
export { hasFinding, hasOwnDismissal, saveEvents } from "./events.ts";
export { listReports, readReport, saveReport } from "./reports.ts";
export { openStore } from "./store.ts";
export { parseToken, toToken } from "./shared-format.ts";
export { readDismissals, readMergedDismissals } from "./shared-read.ts";
export { hasSharedFile, setSharedFile, sharedPathOf } from "./shared-write.ts";
