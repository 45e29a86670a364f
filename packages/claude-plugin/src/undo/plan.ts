import type { FileState } from "@codex-cc/git-snapshot";
import type { Contents, RunChange } from "../store/runs.ts";
import { contentsOf, isSame } from "./contents.ts";

export interface Skip {
  path: string;
  reason: string;
}

/** One file of the run: what it is now, and what it would go back to. */
export interface Candidate {
  change: RunChange;
  current: Contents;
  original: FileState | { kind: "unknown"; reason: string };
}

export interface Step {
  path: string;
  state: FileState;
  current: Contents;
}

export interface Plan {
  steps: Step[];
  /** Files that are already as they were. */
  settled: Step[];
  /** Steps that would overwrite something that may not be Codex's. They need `--force`. */
  doubts: Skip[];
  /** Files that cannot be put back at all. */
  impossible: Skip[];
}

/** `doubtAboutAll` is a reason to distrust every file, such as a run whose end is not known. */
export function planUndo(candidates: Candidate[], doubtAboutAll: string | undefined): Plan {
  const plan: Plan = { steps: [], settled: [], doubts: [], impossible: [] };
  for (const { change, current, original } of candidates) {
    const { path } = change;
    if (original.kind === "unknown") {
      plan.impossible.push({ path, reason: original.reason });
    } else if (current.kind === "unknown") {
      plan.impossible.push({ path, reason: current.reason });
    } else {
      const state = change.before.kind === "clean" ? keepPrivate(original, current) : original;
      if (isSame(current, contentsOf(state))) {
        plan.settled.push({ path, state, current });
        continue;
      }
      plan.steps.push({ path, state, current });
      const doubt = isSame(current, change.after)
        ? (change.doubt ?? doubtAboutAll)
        : "it has changed since the run";
      if (doubt) plan.doubts.push({ path, reason: doubt });
    }
  }
  return plan;
}

/** Git would check a `0600` file out as `0644`. Unless the run changed its mode, it stays private. */
function keepPrivate(checkedOut: FileState, current: Contents): FileState {
  if (checkedOut.kind !== "file" || current.kind !== "file") return checkedOut;
  if ((checkedOut.mode ^ current.mode) & 0o100) return checkedOut;
  return { ...checkedOut, mode: checkedOut.mode & (current.mode | 0o700) };
}

/** A step, as a change made by the undo itself. */
export function changeOf({ path, state, current }: Step): RunChange {
  const status =
    state.kind === "missing" ? "deleted" : current.kind === "missing" ? "added" : "modified";
  return { path, status, before: current, after: contentsOf(state) };
}
