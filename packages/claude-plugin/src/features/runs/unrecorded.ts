// A rescue that cannot be recorded must still leave a trace, or undo would take the one before it
// for the latest. On a full disk even a new empty file can be refused, so a spare one is renamed.
import { existsSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { discard, tryWrite } from "../../state/write.ts";
import { runFolder, type RunKey, runsFolder } from "./folder.ts";

export function keepSpareMarker(home: string, workspace: string): void {
  tryWrite(() => writeFileSync(spareFile(home, workspace), "", { mode: 0o600 }));
}

export function markUnrecorded(home: string, run: RunKey): void {
  tryWrite(() => renameSync(spareFile(home, run.workspace), markerFile(home, run)));
}

export function unmarkUnrecorded(home: string, run: RunKey): void {
  discard(markerFile(home, run));
}

export function isUnrecorded(home: string, run: RunKey): boolean {
  return existsSync(markerFile(home, run));
}

function spareFile(home: string, workspace: string): string {
  return join(runsFolder(home, workspace), "spare");
}

function markerFile(home: string, run: RunKey): string {
  return `${runFolder(home, run)}.unrecorded`;
}
