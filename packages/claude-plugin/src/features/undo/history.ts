import type { Run } from "../runs/index.ts";

export type UndoRun = Extract<Run, { kind: "undo" }>;

/** The rescues that are not undone, newest first. Undoing an undo makes its rescue count again. */
export function undoableRescues(runs: Run[]): Run[] {
  return runs
    .filter((run) => run.kind !== "undo" && !isUndone(run, runs))
    .sort((a, b) => b.started_at - a.started_at);
}

/** An earlier attempt at the same undo. Continuing it lets one `--run` reverse both parts. */
export function interruptedUndoOf(target: Run, runs: Run[]): UndoRun | undefined {
  return undosOf(target, runs).find((undo) => isInterrupted(undo, runs));
}

/** Whether a run is an undo that was cut short, and has not been reversed since. */
export function isInterrupted(run: Run, runs: Run[]): boolean {
  return run.kind === "undo" && !run.finished && !isUndone(run, runs);
}

function isUndone(run: Run, runs: Run[]): boolean {
  return undosOf(run, runs).some((undo) => undo.finished && !isUndone(undo, runs));
}

function undosOf({ id }: Run, runs: Run[]): UndoRun[] {
  return runs.filter(
    (run): run is UndoRun => run.kind === "undo" && run.undoes === id && run.id !== id,
  );
}
