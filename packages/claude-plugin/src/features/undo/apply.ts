import { isDeepStrictEqual } from "node:util";
import {
  type AppliedUndo,
  applyUndo,
  copyReplacedFiles,
  readDiskClock,
  type RunChange,
  toRunChange,
  type UndoPlan,
} from "@codex-cc/git-snapshot/internal/checkpoints";
import { showPath } from "@codex-cc/git-snapshot/internal/snapshots";
import type { Context } from "../../runtime/context.ts";
import { Failure } from "../../runtime/failure.ts";
import { snapshotOf } from "../../state/snapshots.ts";
import { tryWrite } from "../../state/write.ts";
import {
  checkpointOptions,
  type Run,
  type RunKey,
  saveDiff,
  saveRun,
  type UndoRun,
} from "../runs/index.ts";

/** The record of an undo of `target` that has not begun. */
export async function newUndoRun(key: RunKey, target: Run, context: Context): Promise<UndoRun> {
  return {
    ...key,
    started_at: Date.now(),
    disk_started_at: readDiskClock(key.workspace),
    kind: "undo",
    undoes: target.id,
    finished: false,
    changes: [],
    snapshot: await trySnapshot(context.home, key.workspace, context.signal),
  };
}

/** An undo records one earlier version of each file. If a file has been edited since, continuing would lose one. */
export function canContinue(
  undo: UndoRun,
  planned: RunChange[],
  only: string[] | undefined,
): boolean {
  if (!isDeepStrictEqual(undo.only, only)) return false;
  const recorded = new Map(undo.changes.map(({ path, before }) => [path, before]));
  return planned.every(({ path, before }) =>
    isDeepStrictEqual(recorded.get(path) ?? before, before),
  );
}

/**
 * Carries out the plan as the run `undo`. Its copies and its record reach the disk first, so that
 * wherever it is killed it can be finished or reversed.
 */
export async function applyAndRecord(
  undo: UndoRun,
  target: Run,
  plan: UndoPlan,
  { home, signal, progress }: Context,
): Promise<AppliedUndo & { changes: RunChange[] }> {
  const { workspace, snapshot: from } = undo;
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

  const applied = await applyUndo(workspace, plan, target.disk_started_at ?? target.started_at);
  const failedPaths = new Set(applied.failed.map(({ path }) => path));
  const changes = all.filter(({ path }) => !failedPaths.has(path));
  const ended = { ...undo, changes, finished: failedPaths.size === 0 };
  // The files have changed by now, and the user must hear how, even if the disk has filled up.
  const { problem } = tryWrite(() => saveRun(home, ended, { flush: true }));
  if (problem) progress.note(`Warning: this undo stays recorded as incomplete. ${problem}`);
  const to = from && (await trySnapshot(home, workspace));
  if (from && to) await saveDiff(home, undo, { from, to, changes }).catch(() => {});
  return { ...applied, changes };
}

/** Only an undo's diff needs snapshots. The undo itself must work where none can be taken. */
async function trySnapshot(
  home: string,
  workspace: string,
  signal?: AbortSignal,
): Promise<string | undefined> {
  const snapshot = await snapshotOf(home, workspace, signal);
  return snapshot.kind === "tree" ? snapshot.tree : undefined;
}
