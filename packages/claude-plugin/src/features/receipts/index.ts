export {
  type Approvals,
  type ApprovedFile,
  listApprovedFiles,
  readApprovals,
  saveApprovals,
} from "./approvals.ts";
export { readReceipts, saveReceipts } from "./record.ts";
