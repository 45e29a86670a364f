import type { RunChange } from "@codex-cc/git-snapshot/internal/checkpoints";
import { timeOfId } from "../../state/id.ts";
import { isUndone, newestFirst } from "./history.ts";
import type { OtherChange, Run } from "./record.ts";
import type { TaskRecord } from "./task-record.ts";

type RunState =
  | "running"
  | "finished"
  | "failed"
  /** A signal ended it, and its end was recorded. */
  | "stopped"
  | "killed"
  /** An undo that has not put everything back. */
  | "incomplete"
  | "undone"
  /** How it ended was not stored. */
  | "ended"
  | "unrecorded";

/** The records of one run. A rescue that changed no file has only a task, and an undo has none. */
export interface StoredRun {
  id: string;
  run: Run | undefined;
  task: TaskRecord | undefined;
  isRunning: boolean;
}

export interface RunDescription {
  id: string;
  started_at: number;
  kind: "rescue" | "undo";
  state: RunState;
  task: TaskRecord | undefined;
  undoes: string | null;
  /** `null` if they are not known. */
  changes: RunChange[] | null;
  /** `null` if others' changes were not told from the run's. */
  other_changes: OtherChange[] | null;
}

/** Newest first. */
export function describeRuns(stored: StoredRun[]): RunDescription[] {
  const runs = stored.flatMap(({ run }) => run ?? []);
  return stored
    .map((each): RunDescription => {
      const { id, run, task } = each;
      return {
        id,
        started_at: task?.started_at ?? run?.started_at ?? timeOfId(id),
        kind: run?.kind === "undo" ? "undo" : "rescue",
        state: run && isUndone(run, runs) ? "undone" : stateOf(each),
        task,
        undoes: run?.kind === "undo" ? run.undoes : null,
        changes: changesOf(each),
        other_changes: otherChangesOf(each),
      };
    })
    .sort(newestFirst);
}

function stateOf({ run, task, isRunning }: StoredRun): RunState {
  if (task?.end) {
    const { failure } = task.end;
    return !failure ? "finished" : failure.code === "aborted" ? "stopped" : "failed";
  }
  if (isRunning) return "running";
  if (run?.kind === "undo") return run.finished ? "finished" : "incomplete";
  if (run?.kind === "unrecorded") return "unrecorded";
  return !run || run.kind === "open" ? "killed" : "ended";
}

function changesOf({ run, task }: StoredRun): RunChange[] | null {
  if (run) return "changes" in run ? run.changes : null;
  return task?.end || task?.sandbox === "read-only" ? [] : null;
}

function otherChangesOf({ run, task }: StoredRun): OtherChange[] | null {
  if (run) return run.kind === "undo" ? [] : (run.kind === "rescue" && run.other_changes) || null;
  return task?.end && task.sandbox !== "read-only" ? [] : null;
}
