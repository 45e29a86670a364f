import {
  applyUndo,
  copyReplacedFiles,
  type RunChange,
  showPath,
  toRunChange,
  type UndoPlan,
  type UndoProblem,
} from "@codex-cc/git-snapshot/internal";
import type { Context } from "../../runtime/context.ts";
import { Failure } from "../../runtime/failure.ts";
import { checkpointOptions, type Run, saveRun } from "../runs/index.ts";
import type { UndoRun } from "./history.ts";

/**
 * Carries out the plan as the run `undo`. Its copies and its record reach the disk first, so that
 * wherever it is killed it can be finished or reversed.
 */
export async function applyAndRecord(
  undo: UndoRun,
  target: Run,
  plan: UndoPlan,
  { home, signal }: Context,
): Promise<{ changes: RunChange[]; failed: UndoProblem[] }> {
  const { workspace } = undo;
  const copying = await copyReplacedFiles(workspace, plan, checkpointOptions(home, undo, signal));
  if (copying.kind === "changed") {
    throw new Failure(
      "undo-refused",
      `${showPath(copying.path)} is being changed right now, so nothing was undone. Try again when that has ended.`,
    );
  }
  const planned = plan.steps.map(toRunChange);
  const paths = new Set(planned.map(({ path }) => path));
  // An undo that is being finished already has changes, from its first attempt.
  const all = [...undo.changes.filter(({ path }) => !paths.has(path)), ...planned];
  saveRun(home, { ...undo, changes: all }, { flush: true });

  const failed = await applyUndo(workspace, plan, {
    startedAt: target.started_at,
    wasInterruptedUndo: target.kind === "undo" && !target.finished,
  });
  const failedPaths = new Set(failed.map(({ path }) => path));
  const changes = all.filter(({ path }) => !failedPaths.has(path));
  saveRun(home, { ...undo, changes, finished: failed.length === 0 }, { flush: true });
  return { changes, failed };
}
