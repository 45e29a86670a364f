import { timeOfId } from "../../state/id.ts";
import type { Run, UndoRun } from "./record.ts";

type Dated = Pick<Run, "id" | "started_at">;

/** The rescues that are not undone, newest first. Undoing an undo makes its rescue count again. */
export function undoableRescues(runs: Run[]): Run[] {
  return runs
    .filter((run) => run.kind !== "undo" && !hasNoChanges(run) && !isUndone(run, runs))
    .sort(newestFirst);
}

/** It is recorded only for the changes that others made meanwhile. */
export function hasNoChanges(run: Run): boolean {
  return run.kind === "rescue" && run.changes.length === 0;
}

/** What an undo that names no run may take back, best first: it finishes a last undo that was cut short. */
export function defaultTargets(runs: Run[]): Run[] {
  const [last] = runs.toSorted(newestFirst);
  const unfinished = runs.filter(
    ({ id }) => last?.kind === "undo" && !last.finished && id === last.undoes,
  );
  return [...unfinished, ...undoableRescues(runs)];
}

/** Ids are in order whatever the clock did. Only runs that start together can share a second. */
export function newestFirst(a: Dated, b: Dated): number {
  return timeOfId(b.id) - timeOfId(a.id) || b.started_at - a.started_at;
}

/** Whether a run of which only the id is known may be no older than `other`. */
export function mayBeAsLate(id: string, other: string | undefined): boolean {
  return other === undefined || timeOfId(id) >= timeOfId(other);
}

/** An earlier attempt at the same undo. Continuing it lets one `--run` reverse both parts. */
export function interruptedUndoOf(target: Run, runs: Run[]): UndoRun | undefined {
  return undosOf(target, runs).find((undo) => isInterrupted(undo, runs));
}

/** Whether a run is an undo that was cut short, and has not been reversed since. */
export function isInterrupted(run: Run, runs: Run[]): boolean {
  return run.kind === "undo" && !run.finished && !isUndone(run, runs);
}

export function isUndone(run: Run, runs: Run[]): boolean {
  const paths = "changes" in run ? run.changes.map(({ path }) => path) : [];
  if (paths.length === 0) return isPathUndone(run, undefined, runs);
  return paths.every((path) => isPathUndone(run, path, runs));
}

/** With no path, only an undo of the whole run counts. */
export function isPathUndone(run: Run, path: string | undefined, runs: Run[]): boolean {
  return undosOf(run, runs).some(
    (undo) =>
      undo.finished &&
      (undo.only?.some((each) => each === path) ?? true) &&
      !isPathUndone(undo, path, runs),
  );
}

function undosOf({ id }: Run, runs: Run[]): UndoRun[] {
  return runs.filter(
    (run): run is UndoRun => run.kind === "undo" && run.undoes === id && run.id !== id,
  );
}
