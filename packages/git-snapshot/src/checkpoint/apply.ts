import { readWorkingFile } from "../disk/working-file.ts";
import { abortError } from "../errors.ts";
import { applyRestore } from "../restore/apply.ts";
import { saveCopy } from "./copies.ts";
import { rememberOldFolders } from "./folders.ts";
import type { UndoPlan, UndoProblem } from "./plan.ts";
import type { CheckpointOptions } from "./types.ts";
import { isSameVersion, versionOf } from "./version.ts";

export interface ApplyOptions {
  /** When the run that is being undone started. */
  startedAt: number;
  /** That run is itself an undo, and was killed part of the way through. */
  wasInterruptedUndo: boolean;
}

/**
 * Copies every file that the plan will overwrite or delete. It stops at a file that has changed
 * since the plan was made, and the plan must then not be applied.
 */
export async function copyReplacedFiles(
  root: string,
  { steps }: UndoPlan,
  { copies, signal }: CheckpointOptions,
): Promise<{ kind: "copied" } | { kind: "changed"; path: string }> {
  for (const { path, current } of steps) {
    if (signal?.aborted) throw abortError(signal);
    const file = await readWorkingFile(root, path);
    if (!isSameVersion(versionOf(file), current)) return { kind: "changed", path };
    saveCopy(copies, file, current, { flush: true });
  }
  return { kind: "copied" };
}

/**
 * Carries out the steps, and returns those that could not be written. Each file is replaced in one
 * move. It takes no abort signal, because it is short and best left to end.
 */
export async function applyUndo(
  root: string,
  { steps, alreadyRestored }: UndoPlan,
  { startedAt, wasInterruptedUndo }: ApplyOptions,
): Promise<UndoProblem[]> {
  const remakeOldFolders = rememberOldFolders(root, steps, startedAt);
  const { skipped } = await applyRestore(root, steps);
  // A killed undo leaves a temporary file beside the one it was on. Writing that one again removes it.
  if (wasInterruptedUndo) await applyRestore(root, alreadyRestored);
  remakeOldFolders();
  return skipped.map(({ path, message }) => ({ path, reason: message }));
}
