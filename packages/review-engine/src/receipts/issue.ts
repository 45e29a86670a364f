import type { Receipt } from "./receipt.ts";
import type { FileStart } from "./starts.ts";

/** For a file that was reviewed: the step that was sent, and all that receipts have covered with it. */
export function issueReceipts(path: string, start: FileStart, findings: string[]): Receipt[] {
  return [...new Set([start.version, start.receiptsFrom])]
    .filter((from) => from !== start.present)
    .map((from) => ({ path, from, to: start.present, findings }));
}

/** One receipt for each file that several cover, or that took a merge, so that equal ids settle it next time. */
export function sumUpReceipts(starts: Map<string, FileStart>): Receipt[] {
  return [...starts].flatMap(([path, start]) => {
    const { version, present, receiptsFrom, hasWholeReceipt, isSuspended } = start;
    const isNeeded = version === present && receiptsFrom !== present && !hasWholeReceipt;
    return isNeeded && !isSuspended ? { path, from: receiptsFrom, to: present, findings: [] } : [];
  });
}
