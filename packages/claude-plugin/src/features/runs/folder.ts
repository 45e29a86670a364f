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
  const ids = namesIn(stateFolderOf(home, "runs", workspace)).flatMap(
    (name) => /^\d{8}-\d{6}-\w+/.exec(name)?.[0] ?? [],
  );
  return [...new Set(ids)];
}

export function discardRun(home: string, run: RunKey): void {
  discard(runFile(home, run));
  discard(unrecordedMarker(home, run));
}

/** A path in the run's folder, or with no `names` the folder itself. */
export function runFile(home: string, { id, workspace }: RunKey, ...names: string[]): string {
  return join(stateFolderOf(home, "runs", workspace), id, ...names);
}

/** An empty file beside the folder of a rescue that could not be recorded. */
export function unrecordedMarker(home: string, run: RunKey): string {
  return `${runFile(home, run)}.unrecorded`;
}
