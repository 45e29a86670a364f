export { isClosedSince } from "./closed.ts";
export { hasFinding, saveEvents } from "./events.ts";
export { listReports, readReport } from "./reports.ts";
export { openStore } from "./store.ts";
