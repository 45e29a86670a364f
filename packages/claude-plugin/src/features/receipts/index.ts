export { type Approvals, listApprovedFiles, readApprovals, saveApprovals } from "./approvals.ts";
export { readReceipts, saveReceipts } from "./record.ts";
