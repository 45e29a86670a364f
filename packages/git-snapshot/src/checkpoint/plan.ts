import type { FileState } from "../disk/working-file.ts";
import { isSecretName } from "../secret-names.ts";
import type { FileVersion, RunChange } from "./types.ts";
import { isSameVersion, type Original, versionOf } from "./version.ts";

/** One file of the run: what it is now, and what it would go back to. */
export interface FileToUndo {
  change: RunChange;
  current: FileVersion;
  original: Original;
}

/** Puts `state` in the place of `current`. */
export interface UndoStep {
  path: string;
  state: FileState;
  current: FileVersion;
}

export interface UndoProblem {
  path: string;
  /** A short lower-case phrase. */
  reason: string;
}

export interface UndoPlan {
  steps: UndoStep[];
  /** Those of the steps that would overwrite something which the run may not have written. */
  doubts: UndoProblem[];
  /** Files that cannot be put back at all. */
  impossible: UndoProblem[];
  /** The paths of those doubts that need not hold up the rest: see `leaveRewrittenFiles`. */
  rewritten: string[];
}

/** `doubtAboutAll` is a reason to distrust every file, such as a run whose end is not known. */
export function planUndo(files: FileToUndo[], doubtAboutAll: string | undefined): UndoPlan {
  const plan: UndoPlan = { steps: [], doubts: [], impossible: [], rewritten: [] };
  for (const { change, current, original } of files) {
    const { path } = change;
    if (original.kind === "unknown") {
      plan.impossible.push({ path, reason: original.reason });
    } else if (current.kind === "unknown") {
      plan.impossible.push({ path, reason: current.reason });
    } else {
      const state = change.before.kind === "clean" ? keepPrivate(original, current) : original;
      if (isSameVersion(current, versionOf(state))) continue;
      plan.steps.push({ path, state, current });
      const doubt = isSameVersion(current, change.after)
        ? (change.doubt ?? change.shared ?? doubtAboutAll)
        : "it has changed since the run";
      if (doubt) plan.doubts.push({ path, reason: doubt });
      if (doubt && change.ignored && !isSecretName(path)) plan.rewritten.push(path);
    }
  }
  return plan;
}

/**
 * Every build or test rewrites some ignored files, such as logs and caches. Refusing over those would
 * refuse most undos, so they are `left` as they are, provided that there is something else to undo.
 */
export function leaveRewrittenFiles(plan: UndoPlan): { plan: UndoPlan; left: UndoProblem[] } {
  // A database that is put back without its journal may be damaged.
  const baseOf = (path: string) => path.replace(/-(wal|shm|journal)$/, "");
  const bases = new Set(plan.rewritten.map(baseOf));
  const isKept = ({ path }: { path: string }) => !bases.has(baseOf(path));
  if (!plan.steps.some(isKept)) return { plan, left: [] };
  const reason = "it is ignored, and something other than Codex may have written it too";
  return {
    plan: { ...plan, steps: plan.steps.filter(isKept), doubts: plan.doubts.filter(isKept) },
    left: plan.steps.filter((step) => !isKept(step)).map(({ path }) => ({ path, reason })),
  };
}

/** Git would check a `0600` file out as `0644`. Unless the run changed its mode, it stays private. */
function keepPrivate(checkedOut: FileState, current: FileVersion): FileState {
  if (checkedOut.kind !== "file" || current.kind !== "file") return checkedOut;
  if ((checkedOut.mode ^ current.mode) & 0o100) return checkedOut;
  return { ...checkedOut, mode: checkedOut.mode & (current.mode | 0o700) };
}

/** A step as a change of its own, so that the undo can be undone in turn. */
export function toRunChange({ path, state, current }: UndoStep): RunChange {
  const status =
    state.kind === "missing" ? "deleted" : current.kind === "missing" ? "added" : "modified";
  return { path, status, before: current, after: versionOf(state) };
}
