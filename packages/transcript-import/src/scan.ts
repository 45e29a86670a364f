import { readLines } from "./lines.ts";
import { messageOf } from "./message.ts";
import { Outline } from "./outline.ts";
import { isRewind, isTurn, parseRecord, type TranscriptRecord } from "./record.ts";

/** What one pass over a transcript learns. */
export interface Scan {
  outline: Outline;
  records: number;
  subagentMessages: number;
  damagedLines: number;
  firstDamagedLine?: number;
  /** The first one, because later records follow Claude's `cd`. */
  cwd?: string;
  /** The last one that the session entered. */
  worktree?: { path: string; origin: string | undefined; isLeft: boolean };
  customTitle?: string;
  aiTitle?: string;
}

export async function scanTranscript(path: string, signal: AbortSignal | undefined): Promise<Scan> {
  const scan: Scan = { outline: new Outline(), records: 0, subagentMessages: 0, damagedLines: 0 };
  let lineNumber = 0;
  for await (const { bytes, offset, finished } of readLines(path, 0, signal)) {
    lineNumber++;
    const record = parseRecord(bytes);
    if (typeof record === "object") {
      addRecord(scan, record, offset);
    } else if (record === "damaged" && (finished || scan.records === 0)) {
      // An unfinished line after good ones is not damaged: Claude Code is still writing it.
      scan.damagedLines++;
      scan.firstDamagedLine ??= lineNumber;
    }
  }
  return scan;
}

function addRecord(scan: Scan, record: TranscriptRecord, offset: number): void {
  scan.records++;
  scan.cwd ||= record.cwd;
  scan.customTitle = record.customTitle?.trim() ?? scan.customTitle;
  scan.aiTitle = record.aiTitle?.trim() ?? scan.aiTitle;
  if (record.type === "worktree-state") noteWorktree(scan, record);
  if (record.isSidechain) {
    if (isTurn(record)) scan.subagentMessages++;
  } else if (record.uuid || isTurn(record) || isRewind(record)) {
    scan.outline.add(record, messageOf(record), offset);
  }
}

function noteWorktree(scan: Scan, { worktreeSession: entered }: TranscriptRecord): void {
  if (entered)
    scan.worktree = { path: entered.worktreePath, origin: entered.originalCwd, isLeft: false };
  else if (scan.worktree) scan.worktree.isLeft = true;
}
