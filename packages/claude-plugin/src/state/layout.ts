// Where each fact lives in the state folder. One small file per fact lets parallel runs go unlocked.
import { join } from "node:path";

export const FORMAT_VERSION = 1;

/** A folder at the top of the state folder. */
export type Area =
  | "requests"
  | "sessions"
  | "threads"
  | "runs"
  | "writers"
  | "reports"
  | "findings"
  | "receipts"
  | "approvals"
  | "answers"
  | "cache"
  | "gates";

export function areaFolder(home: string, name: Area): string {
  return join(home, name);
}

export function sessionFile(home: string, session: string, name: string): string {
  return join(areaFolder(home, "sessions"), fileNameFor(session), `${name}.json`);
}

export function gateSettingsFile(home: string, workspace: string): string {
  return join(areaFolder(home, "gates"), `${fileNameFor(workspace)}.json`);
}

export function gateStateFile(home: string, session: string, workspace: string): string {
  return sessionFile(home, session, `gate-${fileNameFor(workspace)}`);
}

/** It is rewritten after every event of the repository's findings, so that a stop can see that there were none. */
export function findingsStampFile(home: string, repository: string): string {
  return join(areaFolder(home, "findings"), fileNameFor(repository), "stamp.json");
}

/** A file name for a path or a session id: 64-bit FNV-1a, because `node:crypto` is slow to load. */
export function fileNameFor(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(text))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}
