// A run has a folder with one file for each fact: what undo needs, its task, its diff and its overlaps.
import { join } from "node:path";
import { newId, timeOfId } from "../../state/id.ts";
import { stateFolderOf } from "../../state/layout.ts";
import { namesIn } from "../../state/read.ts";
import { discard } from "../../state/write.ts";

export interface RunKey {
  id: string;
  workspace: string;
}

/** Its time is later than that of every earlier run, so ids keep their order if the clock is set back. */
export function newRunId(home: string, workspace: string): string {
  const latest = listRunIds(home, workspace).reduce((most, id) => Math.max(most, timeOfId(id)), 0);
  return newId(new Date(Math.max(Date.now(), latest + 1000)));
}

export function listRunIds(home: string, workspace: string): string[] {
  const ids = namesIn(runsFolder(home, workspace)).flatMap(
    (name) => /^\d{8}-\d{6}-\w+/.exec(name)?.[0] ?? [],
  );
  return [...new Set(ids)];
}

export function discardRun(home: string, run: RunKey): void {
  discard(runFolder(home, run));
}

export function runFolder(home: string, { id, workspace }: RunKey): string {
  return join(runsFolder(home, workspace), id);
}

export function runsFolder(home: string, workspace: string): string {
  return stateFolderOf(home, "runs", workspace);
}
