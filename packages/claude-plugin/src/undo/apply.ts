import { applyRestore, readWorkingFile } from "@codex-cc/git-snapshot";
import { Failure } from "../failure.ts";
import { showPath } from "../render/text.ts";
import { type Run, type RunChange, saveCopy, saveRun } from "../store/runs.ts";
import type { UndoRun } from "./choose.ts";
import { bytesOf, contentsOf, isSame } from "./contents.ts";
import { rememberOldFolders } from "./folders.ts";
import { changeOf, type Plan, type Skip } from "./plan.ts";

/**
 * Carries out the steps as the run `undo`. Its copies and its record reach the disk first, and each
 * file is replaced in one move, so that wherever it is killed it can be finished or reversed.
 */
export async function applyUndo(
  home: string,
  undo: UndoRun,
  { steps, settled }: Plan,
  target: Run,
  signal: AbortSignal,
): Promise<{ changes: RunChange[]; failed: Skip[] }> {
  for (const { path, current } of steps) {
    signal.throwIfAborted();
    const file = await readWorkingFile(undo.workspace, path);
    if (!isSame(contentsOf(file), current)) {
      throw new Failure(
        "undo-refused",
        `${showPath(path)} is being changed right now, so nothing was undone. Try again when that has ended.`,
      );
    }
    const bytes = bytesOf(file);
    if (bytes) saveCopy(home, undo, bytes, { flush: true });
  }
  const planned = steps.map(changeOf);
  const paths = new Set(planned.map(({ path }) => path));
  const all = [...undo.changes.filter(({ path }) => !paths.has(path)), ...planned];
  saveRun(home, { ...undo, changes: all }, { flush: true });

  const remakeOldFolders = rememberOldFolders(undo.workspace, steps, target.started_at);
  // No abort signal: this part is short, and best left to end.
  const { skipped } = await applyRestore(undo.workspace, steps);
  // A killed undo leaves a temporary file beside the one it was on. Writing that one again removes it.
  if (target.kind === "undo" && !target.finished) await applyRestore(undo.workspace, settled);
  remakeOldFolders();
  const failed = new Set(skipped.map(({ path }) => path));
  const changes = all.filter(({ path }) => !failed.has(path));
  saveRun(home, { ...undo, changes, finished: failed.size === 0 }, { flush: true });
  return { changes, failed: skipped.map(({ path, message }) => ({ path, reason: message })) };
}
