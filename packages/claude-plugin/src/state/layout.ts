// Where each fact lives in the state folder. One small file per fact lets parallel runs go unlocked.
import { join } from "node:path";
import { fileNameFor, stateNameOf } from "./identity.ts";

export { fileNameFor, stateNameOf };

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
  | "checkouts"
  | "answers"
  | "cache"
  | "gates"
  | "folders";

export function areaFolder(home: string, name: Area): string {
  return join(home, name);
}

/** The part of an area that belongs to the repository or workspace at `path`. */
export function stateFolderOf(home: string, area: Area, path: string): string {
  return join(areaFolder(home, area), stateNameOf(home, path));
}

export function sessionFile(home: string, session: string, name: string): string {
  return join(areaFolder(home, "sessions"), fileNameFor(session), `${name}.json`);
}

export function gateSettingsFile(home: string, workspace: string): string {
  return join(areaFolder(home, "gates"), `${stateNameOf(home, workspace)}.json`);
}

export function gateStateFile(home: string, session: string, workspace: string): string {
  return sessionFile(home, session, `gate-${stateNameOf(home, workspace)}`);
}

/** For what all the sessions in one working tree share. */
export function checkoutFile(home: string, root: string, name: string): string {
  return join(stateFolderOf(home, "checkouts", root), `${name}.json`);
}

/** It is rewritten after every event of the repository's findings, so that a stop can see that there were none. */
export function findingsStampFile(home: string, repository: string): string {
  return join(stateFolderOf(home, "findings", repository), "stamp.json");
}
