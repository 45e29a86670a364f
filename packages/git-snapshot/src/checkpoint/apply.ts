import { setTimeout as sleep } from "node:timers/promises";
import { readWorkingFile } from "../disk/working-file.ts";
import { abortError, systemCode } from "../errors.ts";
import { toSkipped } from "../restore/skipped.ts";
import { deleteFile, removeEmptiedFolders, temporaryName, writeFile } from "../restore/write.ts";
import { saveCopy } from "./copies.ts";
import { rememberOldFolders } from "./folders.ts";
import type { UndoPlan, UndoProblem, UndoStep } from "./plan.ts";
import { type LateSave, moveUnlessTaken, putBack, releaseSetAside, setAside } from "./set-aside.ts";
import type { CheckpointOptions, RunChange } from "./types.ts";
import { isSameVersion, versionOf } from "./version.ts";

/** Time for an editor that had just opened a file, when it was set aside, to write to it. */
const SAVE_GRACE_MS = 100;

/** A step that was not carried out. */
export interface FailedStep extends UndoProblem {
  cause: "saved-meanwhile" | "disk-full" | "not-writable";
}

export interface AppliedUndo {
  failed: FailedStep[];
  lateSaves: LateSave[];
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
 * Carries out the steps. `startedAt` is that of the run's checkpoint. It takes no abort signal,
 * because it is short and best left to end.
 */
export async function applyUndo(
  root: string,
  { steps }: UndoPlan,
  startedAt: number,
): Promise<AppliedUndo> {
  const remakeOldFolders = rememberOldFolders(root, steps, startedAt);
  const deletions = steps.filter(({ state }) => state.kind === "missing");
  const writes = steps.filter(({ state }) => state.kind !== "missing");
  const applied: AppliedUndo = { failed: [], lateSaves: [] };
  // Deletions go first. They make room on the disk, and where a file and a folder swap places.
  for (const group of [deletions, writes].filter(({ length }) => length > 0)) {
    for (const step of group) {
      const failed = await applyStep(root, step);
      if (failed) applied.failed.push(failed);
    }
    await sleep(SAVE_GRACE_MS);
    const failedPaths = new Set(applied.failed.map(({ path }) => path));
    for (const { path, current } of group) {
      // A step that failed is not recorded, so nothing would name the copy of what it set aside.
      const save = await releaseSetAside(root, path, failedPaths.has(path) ? undefined : current);
      if (save) applied.lateSaves.push(save);
    }
  }
  await removeEmptiedFolders(
    root,
    deletions.map(({ path }) => path),
  );
  remakeOldFolders();
  return applied;
}

/** Clears away the temporary files of an undo that was killed. `changes` are those that it planned. */
export async function tidyAfterKilledUndo(root: string, changes: RunChange[]): Promise<LateSave[]> {
  const lateSaves: LateSave[] = [];
  for (const { path, before } of changes) {
    if (await deleteFile(root, temporaryName(path, "restore")))
      await removeEmptiedFolders(root, [path]);
    if (before.kind === "clean") continue;
    putBack(root, path);
    const save = await releaseSetAside(root, path, before);
    if (save) lateSaves.push(save);
  }
  return lateSaves;
}

async function applyStep(root: string, step: UndoStep): Promise<FailedStep | undefined> {
  const { path, state } = step;
  try {
    const isDone = await (state.kind === "missing"
      ? replaceIfUnchanged(root, step)
      : writeFile(root, path, state, (temporary) => replaceIfUnchanged(root, step, temporary)));
    if (isDone) return undefined;
    return {
      path,
      cause: "saved-meanwhile",
      reason: "it was changed while undo ran, and is left as it is now",
    };
  } catch (error) {
    const code = systemCode(error);
    return ["ENOSPC", "EDQUOT"].includes(code)
      ? { path, cause: "disk-full", reason: `the disk is full (${code})` }
      : { path, cause: "not-writable", reason: toSkipped(path, "not-writable", code).message };
  }
}

/** Without a `replacement`, the path is left empty. Returns false if someone else has changed it. */
async function replaceIfUnchanged(
  root: string,
  { path, current }: UndoStep,
  replacement?: string,
): Promise<boolean> {
  if (!isSameVersion(versionOf(await readWorkingFile(root, path)), current)) return false;
  if (current.kind !== "missing") setAside(root, path);
  try {
    return replacement === undefined || moveUnlessTaken(root, replacement, path);
  } catch (error) {
    putBack(root, path);
    throw error;
  }
}
